"""LaTeX maths converted to Unicode text."""
