"""The values, built-in functions and state of the machine, and the loop that runs its code."""
