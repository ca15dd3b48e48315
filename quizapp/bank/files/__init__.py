"""Problem files: finding, reading, writing and installing them."""
