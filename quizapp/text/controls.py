"""Removes control and bidirectional characters, which could drive a terminal or reorder text."""

import re

_LINE_ENDS = re.compile("\r\n?|[\u2028\u2029]")
_INVISIBLE = re.compile("[\u061c\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff]")
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """The text with no control character but line feeds and tabs."""
    if text.replace("\n", "").isprintable():  # as nearly all text is, and this is quicker
        return text
    return _CONTROLS.sub("\ufffd", _INVISIBLE.sub("", _LINE_ENDS.sub("\n", text)))
