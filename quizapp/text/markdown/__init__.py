"""Markdown parsed into blocks, and laid out for a terminal."""
