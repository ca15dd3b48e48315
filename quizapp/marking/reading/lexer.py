"""Cut a typed line into the grammar's tokens.

The same characters mean different things in different places: the commas of `C(1000,500)` and
`1,500`, the `x` of `6 x 7` and `6x`. The lexer settles those from what it has already seen.
"""

import re
from typing import NamedTuple

from lark import Token

from quizapp.marking.reading import vocabulary
from quizapp.marking.reading.ambiguity import Ambiguity, Conventions
from quizapp.marking.reading.asked import Asked
from quizapp.marking.reading.characters import FROM_SCRIPTS, LETTER, SUBSCRIPTS, SUPERSCRIPTS, tidy
from quizapp.marking.reading.labels import scan_label, unknown_word
from quizapp.marking.reading.lead_ins import read_lead_in
from quizapp.marking.reading.lookahead import (
    HARMONIC,
    PHRASE,
    after_spaces,
    bracket_follows,
    holds_pair,
    starts_operand,
)
from quizapp.marking.reading.numerals import scan_numeral
from quizapp.marking.reading.scanner import Scanner
from quizapp.marking.reading.sigma import Span, find_sigmas
from quizapp.marking.reading.symbols import find_symbols, masked, undeclared
from quizapp.marking.reading.units import unit_named
from quizapp.marking.reading.unreadable import EXAMPLES, NO_ODDS, ONE_VALUE, Unreadable
from quizapp.marking.reading.vocabulary import ALSO_WORDS, PHRASES

MAX_TOKENS = 200

_WORD = re.compile(f"{LETTER}+")
_LONG_WORD = re.compile(rf"\(?(?:{LETTER}{{3}}|(?:on|in|a|ms|cm|km|kg|pp)\b)")
_SUPERSCRIPT = re.compile(f"[⁺⁻]?[{SUPERSCRIPTS[:10]}]+")
_SCRIPTED_CHOOSE = re.compile(
    rf"(?:[\^_]\{{?(\d+)\}}?|([{SUPERSCRIPTS[:10]}{SUBSCRIPTS}]+)|(\d++)) *([cp]) *"
    rf"(?:_\{{(\d+)\}}|_(\d+)|([{SUBSCRIPTS}]+))"
)
_HEDGE = re.compile(r"\+ ?/ ?-|\+-|[±∓<≤≥≠]|(?<![=-])>|!=(?<![\d)]!=)")
_ODDS = re.compile(r":|to *\d")
_ASIDE = re.compile(r"(?<= )\( *(?:[≈~=] *|[a-z]+\.? +)?[-\d.,/]+ *%?(?: [a-z ]{2,})? *\)$")
_LOG_BASE = re.compile(rf" *_(?:\{{(\d+|e)\}}|(\d+|e))|([{SUBSCRIPTS}]+)|(2|10)(?= *\(| +\d)")
_LOG_OF_PAIR = re.compile(r" *\([^()]*,(?: +\d+| *(?:2|10|e)) *\)")
_ROOT_INDEX = re.compile(r"\[(\d{1,3})\](?= *\{)")
_UNITS_DIGIT = re.compile("[- ](one|two|three|four|five|six|seven|eight|nine)(?![a-z])")

_INFIX = {"PLUS", "MINUS", "TIMES", "DIVIDE", "CHOOSE", "RATIO", "ROUGHLY"}
_BINDS_TIGHTLY = {"POWER", "CHOOSE", "FUNCTION", "SUBSCRIPTED"}


class Line(NamedTuple):
    lead_in: str
    tokens: list[Token]


def tokenise(typed: str, asked: Asked, conventions: Conventions) -> Line:
    """The tokens of the whole line. Raises Unreadable at the first text that is not one."""
    lexer = _Lexer(typed, asked, conventions)
    return Line(lexer.lead_in, lexer.run())


class _Lexer(Scanner):
    def __init__(self, typed: str, asked: Asked, conventions: Conventions) -> None:
        self.typed, self.asked, self.conventions = typed, asked, conventions
        text = tidy(typed)
        self.sigmas = find_sigmas(text)
        before_sigmas = text[: min(self.sigmas, default=len(text))]
        self.lead_in, start = read_lead_in(before_sigmas, typed, asked)
        indexes = [typed[slice(*sigma.letter)] for sigma in self.sigmas.values()]
        self.symbols = find_symbols(text, typed, [*asked.symbols, *indexes])
        self.unit_words = tidy(asked.unit).split() if asked.unit else []
        super().__init__(masked(text, self.symbols), start)

    def run(self) -> list[Token]:
        while (start := after_spaces(self.text, self.position)) < len(self.text):
            self.position = start
            if len(self.tokens) >= MAX_TOKENS:
                raise Unreadable(f"Use at most {MAX_TOKENS} numbers and signs.", start)
            if not (
                self._own_unit()
                or self._sigma()
                or self._letter()
                or self._notation()
                or self._numeral()
                or self._phrase()
                or self._label()
            ):
                raise self._stray()
        if self.brackets:
            opening = self.brackets[-1][0]
            raise Unreadable(f"This “{opening}” is never closed. Close it.", opening.start_pos)
        return self.tokens

    def _letter(self) -> bool:
        """A symbol of the formula, or a harmonic number."""
        if found := self.symbols.get(self.position):
            return self._emit("LETTER", found.name, found.end)
        if not (match := HARMONIC.match(self.text, self.position)):
            return False
        if match["subscript"] is None and self.typed[self.position] == "h":
            return False  # hours
        self._emit("SUBSCRIPTED", "harmonic", match.end())
        if match["small"] == "ₙ":
            return self._emit("LETTER", "n", match.end())
        if match["small"]:
            return self._emit("NUMBER", match["small"].translate(FROM_SCRIPTS), match.end())
        return True

    def _sigma(self) -> bool:
        """A sum or product, with its parts put in one order: low, high, term."""
        if not (sigma := self.sigmas.get(self.position)):
            return False
        self._emit("SERIES", sigma.sign + self.typed[slice(*sigma.letter)], self.position)
        if sigma.low:
            self._part(sigma.low)
        else:
            self._part((self.position, self.position), ("NUMBER", "0"))
        if sigma.high is None:
            self._emit("INFINITY", "∞", self.position)
        else:
            self._part(sigma.high, *[("MINUS", "-"), ("NUMBER", "1")] * sigma.stops_short)
        if sigma.term:
            self._part(sigma.term)
        else:
            self._emit("OF", "", self.position)
        self.position = min(sigma.end, len(self.text))
        return True

    def _part(self, span: Span, *extra: tuple[str, str]) -> None:
        """The tokens of one stretch of the text and then `extra`, in brackets."""
        outside = self.text, self.brackets, self.stacked
        self.text, self.position, self.stacked = self.text[: span[1]], span[0], []
        self._emit("OPEN", "(", self.position)
        self.brackets = []
        self.run()
        for kind, meaning in (*extra, ("CLOSE", ")")):
            self._emit(kind, meaning, self.position)
        self.text, self.brackets, self.stacked = outside

    def _own_unit(self) -> bool:
        """The question's unit ends the line. Whatever its words are, they change nothing."""
        if not (self.unit_words and self.after_operand):
            return False
        is_unit = self.text[self.position :].split() == self.unit_words
        if is_unit and self.unit_words[0] not in {"%", "percent"} and self.previous != "LABEL":
            return self._emit("LABEL", "", len(self.text))
        return False

    def _notation(self) -> bool:
        """Forms that would be misread if they were taken one sign at a time."""
        text, start = self.text, self.position
        if _HEDGE.match(text, start):
            raise Unreadable(ONE_VALUE, start)
        if self.after_operand and _ODDS.match(text, start):
            raise Unreadable(f"That reads as odds or a range. {NO_ODDS}", start)
        if text[start] == "|":
            closes = self.after_operand and self.brackets and self.brackets[-1][0] == "|"
            return self._close("|", start + 1) if closes else self._open("OPEN", "|", start + 1)
        if self.after_operand and text[start] == "ⁿ":
            self._emit("POWER", "^", start)
            return self._emit("LETTER", "n", start + 1)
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
            is_product = self.asked.symbols or self.conventions.other(Ambiguity.ASIDE, start)
            return not is_product and self._open("ASIDE", "(", start + 1)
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
        if not (match := PHRASE.match(self.text, self.position)):
            return False
        spelling, end = match[0], match.end()
        kind, meaning = PHRASES[spelling]

        if kind == "SCALE" and self.asked.symbols and len(spelling) <= 2 and spelling != "%":
            return False  # in a formula, k and m are letters and not thousands and millions
        if spelling == "x" and not self.after_operand:
            return False
        if kind == "CHOOSE" and (holds_pair(self.text, end) or not self.after_operand):
            return bracket_follows(self.text, end) and self._emit("PAIR", meaning, end)
        is_filler = kind in {"ARTICLE", "ROUGHLY"} or (kind, self.previous) == ("EQUALS", "ASIDE")
        if is_filler and not self.after_operand:
            return self._skip_before_operand(end)
        if kind == "ARTICLE" or (kind in _INFIX and self._begins_label(spelling, end)):
            return False
        if spelling in {"over", "choose"} and self.typed[: self.position].endswith("\\"):
            return self._emit("ATOP", meaning, end)

        match kind:
            case "OPEN":
                word = _LONG_WORD if self.asked.symbols else _WORD
                is_label = self.after_operand and word.match(self.text, end)
                is_value = not is_label or starts_operand(self.text, end)
                return is_value and self._open(kind, meaning, end)
            case "ELLIPSIS":
                return self._ellipsis(end)
            case "CLOSE":
                return self._close(meaning, end)
            case "NUMBER":
                return self._number_word(meaning, end)
            case "SCALE":
                return self._scale(spelling, meaning, end)
            case "FUNCTION":
                return self._function(spelling, meaning, end)
            case "STACKED" if holds_pair(self.text, end):
                return self._emit("PAIR", meaning, end)
            case "STACKED":
                self.stacked += [len(self.brackets)] * 2
        return self._emit(kind, meaning, end)

    def _begins_label(self, sign: str, end: int) -> bool:
        """Whether an operator is the start of a label: `6 times`, `5/day`, `3×`, `3-fold`."""
        is_stroke = sign == "/" and not self.asked.symbols and _WORD.match(self.text, end)
        is_word = sign[0].isalpha() or sign == "×" or self.text.startswith("fold", end)
        return bool(is_stroke or is_word) and not starts_operand(self.text, end)

    def _skip_before_operand(self, end: int) -> bool:
        if found := starts_operand(self.text, end):
            self.position = end
        return found

    def _ellipsis(self, end: int) -> bool:
        """Supply the plus sign that `1 + 2 + 3 ... + 9` and `1 + 2 + ... 9` leave out."""
        following = self.text[after_spaces(self.text, end) :][:1]
        in_sum = self.previous in {"PLUS", "MINUS"}
        if self.after_operand and following in {"+", "-", ""}:
            self._emit("PLUS", "+", self.position)
        self._emit("ELLIPSIS", "…", end)
        return self._emit("PLUS", "+", end) if in_sum and following not in "+-)]}=≈" else True

    def _number_word(self, digits: str, end: int) -> bool:
        if int(digits) >= 20 and (units := _UNITS_DIGIT.match(self.text, end)):
            digits, end = str(int(digits) + vocabulary.NUMBERS[units[1]]), units.end()
        hyphenated = self.text.startswith("-", end) and PHRASE.match(self.text, end + 1)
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
        elif spelling in vocabulary.PARTS and spelling in self.unit_words:
            return False  # halves are what is being counted
        elif word in vocabulary.ONE_PART and self.tokens[-1].value != "1":
            return False
        elif spelling in {"m", "mm", "quarter", "quarters"}:
            # Metres or millions, coins or fractions.
            unit = unit_named(spelling, self.asked.dimensions)
            is_expected = unit is not None and unit.dimension in self.asked.dimensions
            is_apart = self.text[start - 1] == " " or self.text[end : end + 1].strip()
            usually_unit = self.typed[start] == "m" and (
                is_expected or ((is_apart or spelling == "mm") and not self.asked.dimensions)
            )
            if bool(usually_unit) != self.conventions.other(Ambiguity.UNIT, start):
                return self._label() if spelling[0] == "m" else self._emit("LABEL", spelling, end)
        return self._emit("SCALE", word, end)

    def _function(self, spelling: str, name: str, end: int) -> bool:
        text, start = self.text, self.position
        if name in {"min", "max"}:
            return holds_pair(text, end) and self._emit("PAIR", name, end)
        # As a function of a number, harmonic would answer the question outright.
        is_allowed = name != "harmonic" or self.asked.symbols
        if spelling in ALSO_WORDS and not (is_allowed and bracket_follows(text, end)):
            return False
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
        return self._emit("CALL" if bracket_follows(self.text, end) else "FUNCTION", name, end)

    def _label(self) -> bool:
        text, start = self.text, self.position
        if not self.after_operand or self.previous == "LABEL":
            return False
        is_spaced = text[start - 1] == " "
        if self.asked.symbols and not (is_spaced and _LONG_WORD.match(text, start)):
            return False  # more likely an undeclared letter
        after_one = is_spaced and [token.value for token in self.tokens] == ["1"]
        end = scan_label(text, start, self.asked, after_one=after_one)
        return end is not None and self._emit("LABEL", text[start:end], end)

    def _stray(self) -> Unreadable:
        start = self.position
        if word := _WORD.match(self.text, start):
            if symbols := self.asked.symbols:
                return undeclared(self.typed[start : word.end()], symbols, start)
            return unknown_word(word[0], start)
        sign = self.typed[start]
        shown = f"“{sign}”" if sign.isprintable() else "A hidden character"
        return Unreadable(f"{shown} cannot be read here. Try a form such as {EXAMPLES}.", start)
