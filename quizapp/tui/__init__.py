"""The Textual app, one screen a module."""
