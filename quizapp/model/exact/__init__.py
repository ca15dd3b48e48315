"""Solves a model with discrete draws exactly. `solve` is the way in."""
