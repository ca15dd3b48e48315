"""Foresees large outcomes that are too rare for a simulation to have met."""
