"""Small pieces of styled text. Nothing here reads its input as markup."""

from textual.content import Content

from quizapp.text.controls import printable

# A sign and a word for each verdict, so that colour is never the only clue.
_VERDICTS = {
    "correct": ("✓", "Correct", "success"),
    "close": ("≈", "Close", "warning"),
    "wrong": ("✗", "Wrong", "error"),
    "gave-up": ("–", "Unsolved", "warning"),
}


def plain(text: str, style: str = "") -> Content:
    return Content.styled(printable(text), style) if style else Content(printable(text))


def muted(text: str) -> Content:
    return plain(text, "$foreground-muted")


def strong(text: str) -> Content:
    return plain(text, "bold")


def tone(verdict: str) -> str:
    return _VERDICTS[verdict][2]


def verdict_sign(verdict: str) -> Content:
    return plain(_VERDICTS[verdict][0], f"bold ${tone(verdict)}")


def verdict_label(verdict: str) -> Content:
    return plain(" ".join(_VERDICTS[verdict][:2]), f"bold ${tone(verdict)}")


def lines(*rows: Content | str) -> Content:
    return Content("\n").join(row if isinstance(row, Content) else plain(row) for row in rows)


def key_table(keys: dict[str, str]) -> Content:
    """Each key beside what it does."""
    width = max(map(len, keys)) + 2
    return lines(*(plain(key.ljust(width), "bold $primary") + does for key, does in keys.items()))
