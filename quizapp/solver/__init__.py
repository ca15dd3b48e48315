"""Numbers, the formula language, and the library of functions that formulas and models share."""
