"""Pages, the parts of them that keep themselves up to date, and their buttons."""
