"""The formula language: parsing, compiling, evaluating and printing."""
