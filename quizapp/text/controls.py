"""Removes control and bidirectional characters, which could drive a terminal or reorder text."""

import re

# Compiled on first use, which a launch seldom comes to.
_LINE_ENDS = "\r\n?|[\u2028\u2029]"
_INVISIBLE = "[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]"
_CONTROLS = "[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]"


def printable(text: str) -> str:
    """The text with no control character but line feeds and tabs."""
    if text.replace("\n", "").isprintable():  # as nearly all text is, and this is quicker
        return text
    return re.sub(_CONTROLS, "\ufffd", re.sub(_INVISIBLE, "", re.sub(_LINE_ENDS, "\n", text)))
