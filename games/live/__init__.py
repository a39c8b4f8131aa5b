"""Sockets, and the HTML that they send."""
