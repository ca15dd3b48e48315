"""The engine of the simulator, which runs a batch of trials at once on NumPy arrays."""
