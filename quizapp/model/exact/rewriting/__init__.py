"""Stage 1: rewrites a program so that it has fewer states."""
