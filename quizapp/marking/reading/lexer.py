"""Cut a typed line into the grammar's tokens.

The same characters mean different things in different places: the commas of `C(1000,500)` and
`1,500`, the `x` of `6 x 7` and `6x`. The lexer settles those from what it has already seen.
"""

import re

from lark import Token

from quizapp.marking.reading import vocabulary
from quizapp.marking.reading.ambiguity import Ambiguity, Conventions
from quizapp.marking.reading.characters import FROM_SCRIPTS, LETTER, SUBSCRIPTS, SUPERSCRIPTS, tidy
from quizapp.marking.reading.labels import scan_label, skip_lead_in, unknown_word
from quizapp.marking.reading.numerals import VULGAR, scan_numeral
from quizapp.marking.reading.unreadable import EXAMPLES, NO_ODDS, ONE_VALUE, Unreadable
from quizapp.marking.reading.vocabulary import PHRASES, VALUE_TOKENS

MAX_TOKENS = 200

_PHRASE = re.compile(
    "|".join(
        re.escape(spelling) + ("(?![a-z])" if "a" <= spelling[-1] <= "z" else "")
        for spelling in sorted(PHRASES, key=len, reverse=True)
    )
)
_PUNCTUATION = re.compile(r"[(\[{,;}\])]")
_SPACE = re.compile(" *")
_WORD = re.compile(f"{LETTER}+")
_SUPERSCRIPT = re.compile(f"[⁺⁻]?[{SUPERSCRIPTS[:10]}]+")
_SCRIPTED_CHOOSE = re.compile(
    rf"(?:[\^_]\{{?(\d+)\}}?|([{SUPERSCRIPTS[:10]}{SUBSCRIPTS}]+)|(\d++)) *([cp]) *"
    rf"(?:_\{{(\d+)\}}|_(\d+)|([{SUBSCRIPTS}]+))"
)
_NUMERAL_START = re.compile(rf"[-+]? *(?:\.?\d|[{VULGAR}])")
_HEDGE = re.compile(r"\+ ?/ ?-|\+-|[±∓<≤≥≠]|(?<![=-])>|!=(?<![\d)]!=)")
_ODDS = re.compile(r":|to *\d")
_ASIDE = re.compile(r"(?<= )\( *(?:[≈~=] *|[a-z]+\.? +)?[-\d.,/]+ *%? *\)$")
_LOG_BASE = re.compile(rf" *_(?:\{{(\d+|e)\}}|(\d+|e))|([{SUBSCRIPTS}]+)|(2|10)(?= *\(| +\d)")
_LOG_OF_PAIR = re.compile(r" *\([^()]*,(?: +\d+| *(?:2|10|e)) *\)")
_ROOT_INDEX = re.compile(r"\[(\d{1,3})\](?= *\{)")
_UNITS_DIGIT = re.compile("[- ](one|two|three|four|five|six|seven|eight|nine)(?![a-z])")

_ENDS_OPERAND = {"NUMBER", "CONSTANT", "CLOSE", "BANG", "SUPERSCRIPT", "SCALE", "LABEL"}
_INFIX = {"PLUS", "MINUS", "TIMES", "DIVIDE", "CHOOSE", "RATIO", "ROUGHLY"}
_BINDS_TIGHTLY = {"POWER", "CHOOSE", "FUNCTION"}
_PARTNERS = {")": "(", "]": "[", "}": "{"}


def tokenise(typed: str, conventions: Conventions) -> list[Token]:
    """The tokens of the whole line. Raises Unreadable at the first text that is not one."""
    return _Lexer(typed, conventions).run()


class _Lexer:
    def __init__(self, typed: str, conventions: Conventions) -> None:
        self.typed = typed
        self.text = tidy(typed)
        self.conventions = conventions
        self.position = skip_lead_in(self.text, typed)
        self.tokens: list[Token] = []
        self.brackets: list[tuple[Token, bool]] = []  # those still open, and if each holds a pair
        self.stacked: list[int] = []  # the bracket depth of each argument still owed to a \frac

    def run(self) -> list[Token]:
        while (start := self._after_spaces(self.position)) < len(self.text):
            self.position = start
            if len(self.tokens) >= MAX_TOKENS:
                raise Unreadable(f"Use at most {MAX_TOKENS} numbers and signs.", start)
            if not (self._notation() or self._numeral() or self._phrase() or self._label()):
                raise self._stray()
        if self.brackets:
            opening = self.brackets[-1][0]
            raise Unreadable(f"This “{opening}” is never closed. Close it.", opening.start_pos)
        return self.tokens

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
        if kind in {"NUMBER", "CONSTANT", "CLOSE"} and self.owes_argument:
            self.stacked.pop()
        self.tokens.append(Token(kind, meaning, self.position, end_pos=end))
        self.position = end
        return True

    def _after_spaces(self, position: int) -> int:
        match = _SPACE.match(self.text, position)
        return match.end() if match else position

    def _notation(self) -> bool:
        """Forms that would be misread if they were taken one sign at a time."""
        text, start = self.text, self.position
        if _HEDGE.match(text, start):
            raise Unreadable(ONE_VALUE, start)
        if self.after_operand and _ODDS.match(text, start):
            raise Unreadable(f"That reads as odds or a range. {NO_ODDS}", start)
        if self.owes_argument and "0" <= text[start] <= "9":
            return self._emit("NUMBER", text[start], start + 1)
        if not self.after_operand and (match := _SCRIPTED_CHOOSE.match(text, start)):
            n, letter, k = (part.translate(FROM_SCRIPTS) for part in match.groups() if part)
            self._emit("NUMBER", n, start)
            self._emit("CHOOSE", letter.upper(), start)
            return self._emit("NUMBER", k, match.end())
        if self.after_operand and (match := _SUPERSCRIPT.match(text, start)):
            if text[match.end() : match.end() + 1] == "⁄":
                raise Unreadable("Write a fractional power with ^, as in 2^(1/2).", start)
            return self._emit("SUPERSCRIPT", match[0].translate(FROM_SCRIPTS), match.end())
        if self.after_operand and _ASIDE.match(text, start) and not self.brackets:
            return not self.conventions.other(Ambiguity.ASIDE, start) and self._open("ASIDE", "(")
        return False

    def _numeral(self) -> bool:
        tight = self.previous in _BINDS_TIGHTLY
        numeral = scan_numeral(
            self.text,
            self.position,
            self.conventions,
            commas=not (self.brackets and self.brackets[-1][1]),
            spaces=not tight,
            mixed=not tight and self.previous != "DIVIDE",
        )
        return numeral is not None and self._emit("NUMBER", numeral.plain, numeral.end)

    def _phrase(self) -> bool:
        if not (match := _PHRASE.match(self.text, self.position)):
            return False
        spelling, end = match[0], match.end()
        kind, meaning = PHRASES[spelling]

        if kind == "CHOOSE" and (self._holds_pair(end) or not self.after_operand):
            return self._bracket_follows(end) and self._emit("PAIR", meaning, end)
        is_filler = kind in {"ARTICLE", "ROUGHLY"} or (kind, self.previous) == ("EQUALS", "ASIDE")
        if is_filler and not self.after_operand:
            return self._skip_before_operand(end)
        # The words of `6 times` and `3 in a row`, and the stroke of `5/day`, begin a label.
        may_be_label = spelling[0].isalpha() or (spelling == "/" and _WORD.match(self.text, end))
        if kind == "ARTICLE" or (kind in _INFIX and may_be_label and not self._starts_operand(end)):
            return False
        if spelling in {"over", "choose"} and self.typed[: self.position].endswith("\\"):
            return self._emit("ATOP", meaning, end)

        match kind:
            case "OPEN":
                is_label = self.after_operand and _WORD.match(self.text, end)
                return (not is_label or self._starts_operand(end)) and self._open(kind, meaning)
            case "CLOSE":
                return self._close(meaning)
            case "NUMBER":
                return self._number_word(meaning, end)
            case "SCALE":
                return self._scale(spelling, meaning, end)
            case "FUNCTION":
                return self._function(meaning, end)
            case "STACKED" if self._holds_pair(end):
                return self._emit("PAIR", meaning, end)
            case "STACKED":
                self.stacked += [len(self.brackets)] * 2
        return self._emit(kind, meaning, end)

    def _skip_before_operand(self, end: int) -> bool:
        if found := self._starts_operand(end):
            self.position = end
        return found

    def _starts_operand(self, position: int) -> bool:
        while match := _PHRASE.match(self.text, position := self._after_spaces(position)):
            kind = PHRASES[match[0]][0]
            if kind in VALUE_TOKENS:
                return kind != "SCALE" or len(match[0]) > 3
            if kind == "OPEN" or (kind == "CHOOSE" and self._holds_pair(match.end())):
                return True
            if kind not in {"ARTICLE", "ROUGHLY", "MINUS"}:
                break
            position = match.end()
        return bool(_NUMERAL_START.match(self.text, position))

    def _bracket_follows(self, position: int) -> bool:
        return self.text.startswith(("(", "[", "{"), self._after_spaces(position))

    def _holds_pair(self, position: int) -> bool:
        """Whether brackets open here, with a comma directly inside them."""
        if not self.text.startswith(("(", "["), self._after_spaces(position)):
            return False
        depth = 0
        for sign in _PUNCTUATION.findall(self.text, position):
            depth += (sign in "([{") - (sign in ")]}")
            if depth == 0 or (depth == 1 and sign in ",;"):
                return depth == 1
        return False

    def _open(self, kind: str, bracket: str) -> bool:
        holds_pair = self.previous == "PAIR"
        self._emit(kind, bracket, self.position + 1)
        self.brackets.append((self.tokens[-1], holds_pair))
        return True

    def _close(self, bracket: str) -> bool:
        if not self.brackets or self.brackets.pop()[0].value != _PARTNERS[bracket]:
            message = f"This “{bracket}” has no “{_PARTNERS[bracket]}”. Add one, or remove it."
            raise Unreadable(message, self.position)
        return self._emit("CLOSE", bracket, self.position + 1)

    def _number_word(self, digits: str, end: int) -> bool:
        if int(digits) >= 20 and (units := _UNITS_DIGIT.match(self.text, end)):
            digits, end = str(int(digits) + vocabulary.NUMBERS[units[1]]), units.end()
        hyphenated = self.text.startswith("-", end) and _PHRASE.match(self.text, end + 1)
        if hyphenated and PHRASES[hyphenated[0]][0] == "SCALE":
            end += 1
        return self._emit("NUMBER", digits, end)

    def _scale(self, spelling: str, word: str, end: int) -> bool:
        start = self.position
        if not self.after_operand:
            is_ordinal = word in vocabulary.ONE_PART and word not in {"half", "quarter"}
            has_article = self.text[:start].split()[-1:] in (["a"], ["an"])
            is_singular = spelling in {word, "half a"} and word not in vocabulary.PARTS
            if not is_singular or word in "%‰" or (is_ordinal and not has_article):
                return False
            self._emit("NUMBER", "1", start)
        elif word in vocabulary.ONE_PART and self.tokens[-1].value != "1":
            return False
        elif spelling in {"m", "mm", "quarter", "quarters"}:
            # Metres or millions, coins or fractions.
            usually_unit = self.typed[start] == "m" and (
                self.text[start - 1] == " " or spelling == "mm" or self.text[end : end + 1].strip()
            )
            if bool(usually_unit) != self.conventions.other(Ambiguity.UNIT, start):
                return self._label() if spelling[0] == "m" else self._emit("LABEL", spelling, end)
        return self._emit("SCALE", word, end)

    def _function(self, name: str, end: int) -> bool:
        text, start = self.text, self.position
        if name == "!" and self.after_operand and not text.startswith("(", end):
            return self._emit("BANG", name, end)
        if name in {"C", "P", "^"} or (name == "log" and _LOG_OF_PAIR.match(text, end)):
            return self._emit("PAIR", name, end)
        if name == "log" and (base := _LOG_BASE.match(text, end)):
            digits = base[base.lastindex or 0].translate(FROM_SCRIPTS)
            name, end = "ln" if digits == "e" else f"log{digits}", base.end()
        elif name == "√" and (index := _ROOT_INDEX.match(text, end)):
            name, end = f"root{index[1]}", index.end()
        elif name == "Φ" and self.typed[start].islower() and "norm" not in text[start:end]:
            name = "φ" if self.conventions.other(Ambiguity.DENSITY, start) else name
        return self._emit("CALL" if self._bracket_follows(end) else "FUNCTION", name, end)

    def _label(self) -> bool:
        if not self.after_operand or self.previous == "LABEL":
            return False
        after_one = self.text[self.position - 1] == " " and [t.value for t in self.tokens] == ["1"]
        label = scan_label(self.text, self.position, after_one=after_one)
        return label is not None and self._emit("LABEL", *label)

    def _stray(self) -> Unreadable:
        start = self.position
        if word := _WORD.match(self.text, start):
            return unknown_word(word[0], start)
        sign = self.typed[start]
        shown = f"“{sign}”" if sign.isprintable() else "A hidden character"
        return Unreadable(f"{shown} cannot be read here. Try a form such as {EXAMPLES}.", start)
