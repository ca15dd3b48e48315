"""Estimates the answer of a model by Monte Carlo."""
