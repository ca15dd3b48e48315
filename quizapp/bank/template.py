"""Text with `{{formulas}}` in it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from decimal import MAX_PREC, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from quizapp.bank.expression import Expression
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.grouping import DigitsRunTogether, are_in_maths, grouped
from quizapp.solver.display import format_decimal, format_exact, format_number
from quizapp.solver.formula.saying import Said
from quizapp.solver.library.elementary import round_half_up
from quizapp.solver.numbers import Number, Value
from quizapp.text.signs import with_minus_signs

MAX_ITEMS = 1_000

# In a run of braces the innermost pair is the template.
_TEMPLATE = re.compile(r"\{\{([^{}]*)\}\}")
_UNCLOSED = re.compile(r"(?<!\{)\{\{ ?\w+ ?(\}(?!\})|$|(?= \w))")
_FORM = re.compile(
    r"(.*):(?=\s*\S)\s*(table|columns)?\s*(decimal|fraction|,|%|,?\.\d{1,2}[f%])?\s*", re.DOTALL
)
_ENDS_IN_EQUALS = re.compile(r"(?<![<>!=])=(\s*\\?\$?)$")
_LEADS_TO_KEY = re.compile(r"(?:^|\b(?:is|so|gives|giving|get|leaves|answer)[,:]?\s|:\s)$", re.I)
_GOES_ON_CALCULATING = re.compile(r"\s*[-−+×*/^²=≈<>%]")
_UNLIMITED = Context(prec=MAX_PREC, rounding=ROUND_HALF_UP)


class _Slot(NamedTuple):
    source: str
    expression: Expression
    form: str | None
    layout: str | None  # `table` or `columns`

    @property
    def is_plain_answer(self) -> bool:
        return self.source == "answer" and not (self.form or self.layout)


# Gives a formula as mathematics if it depends on a symbol, and otherwise None.
InLetters = Callable[[Expression], str | None]


class Template:
    """With `exact`, as in a question, a value is rounded only by a format such as `:.2f`."""

    def __init__(
        self,
        text: str,
        place: Place,
        known: Collection[str],
        *,
        exact: bool = False,
        first_line: int = 0,
    ) -> None:
        self._exact = exact
        self._parts: list[str | _Slot] = []
        line = first_line
        for index, piece in enumerate(_TEMPLATE.split(text.rstrip())):
            if index % 2:
                formed = ":" in piece and _FORM.fullmatch(piece)
                source, layout, form = formed.groups() if formed else (piece, None, None)
                expression = Expression(source, place, known, line)
                self._parts.append(_Slot(source.strip(), expression, form, layout))
            elif "{{" in piece and (unclosed := _UNCLOSED.search(piece)):
                line += piece.count("\n", 0, unclosed.start())
                raise ProblemError(place, "this `{{` is never closed", "End it with `}}`.", line)
            elif single := _single_braces(piece, text, known):
                line += piece.count("\n", 0, single.start())
                cause = f"`{single[0]}` would be shown as it is, not as its value"
                raise ProblemError(place, cause, f"Write it as `{{{single[0]}}}`.", line)
            else:
                self._parts.append(piece)
            line += piece.count("\n")

    @property
    def names(self) -> set[str]:
        slots = (part for part in self._parts if isinstance(part, _Slot))
        return {name for slot in slots for name in slot.expression.names}

    def fill(
        self,
        scope: Mapping[str, Value],
        written: Mapping[str, str],
        in_letters: InLetters | None = None,
        say_answer: Callable[[], Said] | None = None,
    ) -> str:
        """`written` holds the parameters as their author wrote them."""
        text = ""
        for index, part in enumerate(self._parts):
            if isinstance(part, str):
                text += part
            elif say_answer and part.is_plain_answer and not self._exact:
                said = say_answer()
                said = said._replace(
                    short=_signed(text, said.short), in_full=_signed(text, said.in_full)
                )
                if said.is_rounded:
                    text = _with_rounded_answer(text, said, self._text_after(index))
                else:
                    text += self._grouped(text, said.short, index, part)
            elif letters := in_letters and in_letters(part.expression):
                text += self._grouped(text, letters, index, part)
            else:
                shown, value = self._fill_slot(part, scope, written)
                shown = shown if isinstance(value, str) else _signed(text, shown)
                is_number = not isinstance(value, bool | str | tuple)
                text += self._grouped(text, shown, index, part) if is_number else shown
        return text

    @cached_property
    def _is_in_maths(self) -> list[bool]:
        return are_in_maths([part for part in self._parts if isinstance(part, str)])

    def _text_after(self, index: int) -> str:
        """The text that follows a slot, with a bracket to stand for any slot after that."""
        return str(self._parts[index + 1]) + "(" * (index + 2 < len(self._parts))

    def _grouped(self, before: str, shown: str, index: int, slot: _Slot) -> str:
        in_maths = self._is_in_maths[index // 2]
        try:
            return grouped(before, shown, self._text_after(index), in_maths=in_maths)
        except DigitsRunTogether:
            cause = (
                f"`{{{{{slot.source}}}}}` runs into other digits, so they would read as one number"
            )
            remedy = "Put × between them, or work the whole number out inside the braces."
            raise slot.expression.fault(cause, remedy) from None

    def _fill_slot(
        self, slot: _Slot, scope: Mapping[str, Value], written: Mapping[str, str]
    ) -> tuple[str, Value]:
        """The value as it is shown, and the value."""
        if not (slot.form or slot.layout) and slot.source in written:
            return written[slot.source], scope[slot.source]
        value = slot.expression.evaluate(scope)
        return self._table(value, slot) if slot.layout else self._show(value, slot), value

    def _table(self, value: Value, slot: _Slot) -> str:
        """A Markdown table with a row, or a column, for each list. A flat list is numbered."""
        if not isinstance(value, tuple) or not value:
            remedy = 'Give a list of lists, such as [["Day", days], ["Sales", sales]].'
            raise slot.expression.fault("a table needs a list", remedy)
        if not any(isinstance(item, tuple) for item in value):
            value = (tuple(map(str, range(1, len(value) + 1))), value)
        lines = [tuple(_flattened(item)) for item in value]
        if sum(map(len, lines)) > MAX_ITEMS:
            cause = f"a table of over {MAX_ITEMS:,} cells cannot be shown"
            raise slot.expression.fault(cause, "Show a slice of it.")
        if len(set(map(len, lines))) > 1:
            remedy = 'Give each the same number of items; "" is an empty cell.'
            raise slot.expression.fault("the lists of this table differ in length", remedy)

        def cell(item: Value) -> str:
            is_decimal = slot.form is None and isinstance(item, Fraction) and _terminates(item)
            shown = self._show(item, slot._replace(form="decimal") if is_decimal else slot)
            return " ".join(shown.replace("|", r"\|").split())

        grid = list(zip(*lines, strict=True)) if slot.layout == "columns" else lines
        rulers = [
            "---" if all(isinstance(item, str) for item in column[1:]) else "--:"
            for column in zip(*grid, strict=True)
        ]
        heading, *rows = (list(map(cell, row)) for row in grid)
        return (
            "\n\n" + "".join(f"| {' | '.join(row)} |\n" for row in (heading, rulers, *rows)) + "\n"
        )

    def _show(self, value: Value, slot: _Slot) -> str:
        if isinstance(value, tuple):
            if len(value) > MAX_ITEMS:
                raise slot.expression.fault(
                    f"a list of over {MAX_ITEMS:,} items cannot be shown", "Show a slice of it."
                )
            return ", ".join(self._show(item, slot) for item in value)
        if isinstance(value, bool | str):
            return value if isinstance(value, str) else str(value).lower()
        if slot.form and "." in slot.form:
            return _rounded(value, slot.form)
        if self._exact and isinstance(value, float):
            remedy = f"Say how to round it, as in {{{{{slot.source}:.3f}}}}."
            raise slot.expression.fault(f"`{slot.source}` has no exact form to show", remedy)
        if slot.form == "%" and self._exact and value >= 0.01 and not _terminates(value):
            whole, part = divmod(Fraction(value) * 100, 1)
            return f"{format_exact(whole)} {format_exact(part)}%"
        if slot.form == "%":
            return self._as_decimal(value * 100) + "%"
        if slot.form == ",":
            return f"{_terminating(value):,f}" if _terminates(value) else self._as_decimal(value)
        if slot.form == "decimal":
            return self._as_decimal(value)
        if slot.form == "fraction":
            return format_exact(value)
        short = format_number(value)
        return self._as_decimal(value) if self._exact and "/" not in short else short

    def _as_decimal(self, value: Number) -> str:
        if _terminates(value):
            text = f"{_terminating(value):f}"
            if self._exact or len(text) <= 10:
                return text
        return format_exact(value) if self._exact else format_decimal(value)


def as_literal(text: str) -> str:
    """Text that a template shows unchanged: an empty template parts any two opening braces."""
    return re.sub(r"\{(?=\{|answer\})", '{{{""}}', text)


def without_templates(text: str) -> str:
    """The text on one line, with an ellipsis for each template."""
    return " ".join(_TEMPLATE.sub("…", text).split())


def _signed(before: str, shown: str) -> str:
    """Negative numbers get a minus sign, except in code, which may be copied and run."""
    return shown if "-" not in shown or before.count("`") % 2 else with_minus_signs(shown)


def _with_rounded_answer(before: str, said: Said, after: str) -> str:
    """A rounded key brings its expression, unless the text already calls for one number."""
    if equals := _ENDS_IN_EQUALS.search(before):
        return f"{before[: equals.start()]}≈{equals[1]}{said.short}"
    stands_alone = _LEADS_TO_KEY.search(before) and not _GOES_ON_CALCULATING.match(after)
    return before + (said.in_full if stands_alone else said.short)


def _flattened(value: Value) -> Iterator[Value]:
    if isinstance(value, tuple):
        for item in value:
            yield from _flattened(item)
    else:
        yield value


def _single_braces(piece: str, text: str, known: Collection[str]) -> re.Match[str] | None:
    """Finds `{n}` mistyped for `{{n}}`. Text with LaTeX is exempt, as it has braces of its own."""
    if "{" not in piece or "\\" in text.replace("\\$", ""):
        return None
    found = re.finditer(r"(?<![^\s(])\{(\w+)\}", piece)
    return next((match for match in found if match[1] in known), None)


def _terminates(value: Number) -> bool:
    if isinstance(value, float):
        return False
    return pow(10, value.denominator.bit_length(), value.denominator) == 0


def _terminating(value: Number) -> Decimal:
    exact = Fraction(value)
    places = exact.denominator.bit_length()
    return Decimal(int(exact * 10**places)).scaleb(-places, _UNLIMITED).normalize(_UNLIMITED)


def _rounded(value: Number, form: str) -> str:
    """Halves round away from zero, as on paper."""
    places = int(form[:-1].partition(".")[2])
    value_places = places + 2 * form.endswith("%")
    digits = int(round_half_up(value, value_places) * 10**value_places)
    shown = Decimal(digits).scaleb(-places, _UNLIMITED)
    return format(shown, ",f" if form[0] == "," else "f") + ("%" if form[-1] == "%" else "")
