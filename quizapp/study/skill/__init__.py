"""Estimates skill from answers."""
