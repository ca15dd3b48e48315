"""YAML's complaints, put in terms of what the author typed and how to mend it."""

import re

import yaml

_KEY_AND_TEXT = re.compile(r"\s*(?:-\s+)?(?:([A-Za-z_][\w-]*):(?:\s+|$))?(.*)")
_STARTS = "`@%*&!|>[{'\""


def block_form(line: str) -> str:
    """A remedy: the line rewritten as a `|` block scalar, which needs no quoting."""
    key, text = _key_and_text(line)
    if len(text) > 1 and text[0] == text[-1] and text[0] in "'\"":
        text = text[1:-1]
    head = f"{key}: |" if key else "- |"
    return f"Put the text on its own lines, where it needs no quotes:\n  {head}\n    {text}"


def explain(error: yaml.MarkedYAMLError, lines: list[str]) -> tuple[int, str, str]:
    """The line (from 0), the cause and the remedy."""
    said = f"{error.context or ''} {error.problem}".strip()
    found = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    began = min(error.context_mark.line if error.context_mark else found, len(lines) - 1)

    if re.match(r"\s*\t|\s*-\t", lines[found]) or "tab character" in said:
        return found, "this line is indented with a tab", "Indent with spaces."
    if "escape" in said or "hexdecimal" in said:
        return found, BACKSLASH, block_form(lines[found])
    if "mapping values" in said:
        key, text = _key_and_text(lines[found])
        if key and ":" not in text:
            return found, "this key is out of line, or a line above has no `: `", _ALIGN
        return found, COLON, block_form(lines[found])
    if "single document" in said:
        return found, "`---` starts a second document", "Remove it, or use a second file."
    if "depth" in said or "nest" in said:
        return found, "the file is nested too deeply", "Problems need only a few levels."
    if lines[found].lstrip().startswith("```"):
        return found, "a code fence is not YAML", "Keep only the text between the fences."
    if "quoted scalar" in said:
        return began, "this quotation mark is never closed", block_form(lines[began])
    if "simple key" in said:
        remedy = "Write `key: value`, with a space after the colon, or indent the line further."
        return began, "this line is neither a key nor part of the text above", remedy
    suspect = began if "flow" in said else found
    text = _key_and_text(lines[suspect])[1]
    if text.startswith("{{"):
        return suspect, BRACES, block_form(lines[suspect])
    if "flow" in said:
        remedy = "Close the bracket, and quote any item that holds one of `[ ] { } , :`."
        return (
            suspect,
            "this list or mapping cannot be read",
            f"{remedy}\n{block_form(lines[suspect])}",
        )
    if text and text[0] in _STARTS:
        return suspect, starts_with(text[0]), block_form(lines[suspect])
    return found, f"this is not valid YAML ({error.problem})", _ALIGN


def starts_with(character: str) -> str:
    return f"YAML gives a special meaning to text that starts with `{character}`"


def _key_and_text(line: str) -> tuple[str | None, str]:
    match = _KEY_AND_TEXT.match(line)
    assert match  # every part of the pattern is optional
    return match[1], match[2].strip()


BACKSLASH = "inside double quotes a backslash starts an escape, which garbles LaTeX"
BRACES = "YAML takes text that starts with braces, `{{`, for a mapping"
COLON = "YAML takes a colon and a space inside text for the end of a key"
COMMENT = "` #` starts a comment, so the text would be cut short there"
_ALIGN = "Line up the keys of a problem under its first, and indent text further than its key."
