"""Playing the same people again at a table that has no host, and the score between them."""
