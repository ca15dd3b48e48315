"""The answer forms, one module each."""
