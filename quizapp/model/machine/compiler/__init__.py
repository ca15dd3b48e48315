"""Compiles a model's syntax to instructions. Each is a closure, so nothing reaches `eval`."""
