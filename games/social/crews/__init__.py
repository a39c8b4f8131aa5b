"""A lobby that is kept: its name, link, members, rules and standings."""
