"""Exact formulas: the evaluator, a module for each pattern, distributions and inference."""
