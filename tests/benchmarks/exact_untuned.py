"""More questions for `exact`. Never profile these: they show how well the tuning carries over."""

UNTUNED = []
