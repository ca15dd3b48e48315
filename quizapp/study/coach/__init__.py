"""Chooses what to ask next."""
