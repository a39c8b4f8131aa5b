"""Playing on one phone, which goes round the table."""
