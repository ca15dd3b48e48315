"""Practice for the probability and statistics questions of technical interviews."""
