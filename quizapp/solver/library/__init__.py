"""The functions that formulas and models can call."""
