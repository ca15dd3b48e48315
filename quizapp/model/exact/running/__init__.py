"""Stage 3: carries a distribution over states through the instructions."""
