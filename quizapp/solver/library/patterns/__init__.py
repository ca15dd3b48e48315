"""Textbook results, one module for each puzzle pattern."""
