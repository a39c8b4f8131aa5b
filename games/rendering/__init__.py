"""A view in, HTML and words out. Nothing here writes, or reads a hidden die."""
