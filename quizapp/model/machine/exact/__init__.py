"""Solves a model exactly on the machine, as a Markov chain over the states at its draws."""
