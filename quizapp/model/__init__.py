"""Check, simulate and exactly solve a model: a problem's story written as a program."""
