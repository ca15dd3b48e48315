"""The formula language: parsing, compiling and evaluating."""
