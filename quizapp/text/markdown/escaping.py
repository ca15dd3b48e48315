"""Put a learner's own words into Markdown."""

import re


def as_text(words: str) -> str:
    """Markdown that shows `words` as they are. A backslash would not do, as `\\(` opens LaTeX."""
    return re.sub(r"[!-/:-@\[-`{-~]", lambda sign: f"&#{ord(sign[0])};", words)
