"""Every write. What two people share changes only while both their rows are locked."""
