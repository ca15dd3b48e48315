"""Simulates a model on the machine: many trials in step where that pays, or one at a time."""
