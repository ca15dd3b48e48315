"""Text for people: Markdown, LaTeX, pasted signs and English."""
