"""Problem text, which is Markdown with LaTeX, made fit for a terminal."""
