"""Reads that span a crew's models."""
