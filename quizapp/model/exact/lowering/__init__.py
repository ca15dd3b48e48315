"""Stage 2: lowers a program to instructions, and analyses its variables."""
