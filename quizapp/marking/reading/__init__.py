"""Parses a typed answer into a value."""
