"""The kinds of sitting, and the rules of each."""
