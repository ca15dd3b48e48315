"""Parses and type-checks a model, giving the program that the engines run."""
