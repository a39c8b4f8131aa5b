"""Friends, who is online, and challenges."""
