"""Read a typed answer and judge it."""
