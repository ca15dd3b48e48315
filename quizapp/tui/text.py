"""Small pieces of styled text. Nothing here reads its input as markup."""

from typing import TYPE_CHECKING

from textual.content import Content

from quizapp.study.skill.readiness import Grasp
from quizapp.text.controls import printable
from quizapp.verdict import Verdict

if TYPE_CHECKING:
    from quizapp.views.results import Feedback

PHRASE_GAP = "   "
TONES = {Verdict.CORRECT: "success", Verdict.WRONG: "error"}
GRASP_STYLES = {
    Grasp.SOLID: "$success",
    Grasp.STARTED: "$primary",
    Grasp.SHAKY: "$warning",
    Grasp.NOT_MET: "$foreground-muted",
}


def plain(text: str, style: str = "") -> Content:
    return Content.styled(printable(text), style) if style else Content(printable(text))


def muted(text: str) -> Content:
    return plain(text, "$foreground-muted")


def strong(text: str) -> Content:
    return plain(text, "bold")


def tone(verdict: Verdict) -> str:
    return TONES.get(verdict, "warning")


def verdict_sign(verdict: Verdict) -> Content:
    return plain(verdict.sign, f"bold ${tone(verdict)}")


def verdict_label(verdict: Verdict, word: str = "") -> Content:
    return plain(f"{verdict.sign} {word or verdict.word}", f"bold ${tone(verdict)}")


def with_signs_coloured(text: Content) -> Content:
    for verdict, its_tone in TONES.items():
        text = text.highlight_regex(verdict.sign, style=f"${its_tone}")
    return text


def key_line(key: str) -> Content:
    return muted("Answer ") + strong(key) if key else Content()


def verdict_line(feedback: "Feedback") -> Content:
    said = muted("You said ") + plain(feedback.said) if feedback.said else Content()
    parts = [key_line(feedback.key), plain(feedback.score), said, muted(feedback.timing)]
    return Content(PHRASE_GAP).join([verdict_label(feedback.verdict), *filter(None, parts)])


def lines(*rows: Content | str) -> Content:
    return Content("\n").join(row if isinstance(row, Content) else plain(row) for row in rows)


def setting(key: str, name: str, choices: dict[str, bool]) -> Content:
    """The choices that a key steps through, with the present one in brackets."""
    shown = (strong(f"[{text}]") if on else muted(f" {text} ") for text, on in choices.items())
    return plain(f"{key}  ", "bold $primary") + f"{name:<9}" + Content(" ").join(shown)


def key_table(keys: dict[str, str]) -> Content:
    """Each key beside what it does."""
    width = max(map(len, keys)) + 2
    return lines(*(plain(key.ljust(width), "bold $primary") + does for key, does in keys.items()))
