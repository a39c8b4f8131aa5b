"""Every write to a crew."""
