"""A position in a line, the tokens found so far and the brackets that are still open."""

from lark import Token

from quizapp.marking.reading.unreadable import Unreadable

_ENDS_ARGUMENT = {"NUMBER", "CONSTANT", "LETTER", "CLOSE"}
_ENDS_OPERAND = {*_ENDS_ARGUMENT, "BANG", "SUPERSCRIPT", "SCALE", "LABEL"}
_PARTNERS = {")": "(", "]": "[", "}": "{", "⌋": "⌊", "⌉": "⌈", "|": "|"}


class Scanner:
    """Each method that adds a token returns True, so that a lexer can chain its attempts."""

    def __init__(self, text: str, position: int) -> None:
        self.text, self.position = text, position
        self.tokens: list[Token] = []
        self.brackets: list[tuple[Token, bool]] = []  # those still open, and if each holds a pair
        self.stacked: list[int] = []  # the bracket depth of each argument still owed to a \frac

    @property
    def previous(self) -> str:
        return self.tokens[-1].type if self.tokens else ""

    @property
    def after_operand(self) -> bool:
        return self.previous in _ENDS_OPERAND

    @property
    def owes_argument(self) -> bool:
        return self.stacked[-1:] == [len(self.brackets)]

    def _emit(self, kind: str, meaning: str, end: int) -> bool:
        if kind in _ENDS_ARGUMENT and self.owes_argument:
            self.stacked.pop()
        self.tokens.append(Token(kind, meaning, self.position, end_pos=end))
        self.position = end
        return True

    def _open(self, kind: str, bracket: str, end: int) -> bool:
        is_pair = self.previous == "PAIR"
        self._emit(kind, bracket, end)
        self.brackets.append((self.tokens[-1], is_pair))
        return True

    def _close(self, bracket: str, end: int) -> bool:
        if not self.brackets or self.brackets.pop()[0].value != _PARTNERS[bracket]:
            message = f"This “{bracket}” has no “{_PARTNERS[bracket]}”. Add one, or remove it."
            raise Unreadable(message, self.position)
        return self._emit("CLOSE", bracket, end)
