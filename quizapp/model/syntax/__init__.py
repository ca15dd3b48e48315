"""Reads a model's text into a Python syntax tree, with imports and shorthand expanded."""
