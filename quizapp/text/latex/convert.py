"""LaTeX maths as Unicode text with the same meaning."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from pylatexenc.latexwalker import LatexWalker, LatexWalkerEndOfStream
from pylatexenc.macrospec import LatexContextDb
from rich.cells import cell_len

from quizapp.text.controls import printable
from quizapp.text.latex import atoms, symbols
from quizapp.text.latex.atoms import Atom, Role, join

MAX_DEPTH = 60
_MAX_INDENT = 30
_NUMBER = r"\d{1,3}(,\d{3})+(?!\d)(\.\d+)?|\d+(\.\d+)?|(?<!\.)\.\d+"
_INDENT = "\x01"  # stands for a space that must not be squeezed out


class _Token(NamedTuple):
    kind: str  # as pylatexenc names it
    text: str
    start: int = 0
    spaced: bool = False  # white space comes before it

    def is_a(self, kind: str, *texts: str) -> bool:
        return self.kind == kind and self.text in texts


_END = _Token("end", "")
_NO_MACROS = LatexContextDb()


class _TooDeep(Exception):
    pass


@lru_cache(1024)
def to_unicode(latex: str) -> str:
    """One line for each row of the formula. Nesting past `MAX_DEPTH` is left as written."""
    latex = " ".join(printable(latex).split())
    try:
        text = _stack(_Reader(latex).rows(until="end"))
    except _TooDeep:
        return latex
    text = re.sub(r" ?\n([.,;]?$| ?)", lambda end: end[1].strip() or "\n", text)
    return text.replace(_INDENT, " ").strip("\n")


def _tokenise(latex: str) -> Iterator[_Token]:
    walker = LatexWalker(latex, latex_context=_NO_MACROS)
    state, position = walker.make_parsing_state(), 0
    while position < len(latex):
        try:
            token = walker.get_token(position, parsing_state=state)
        except LatexWalkerEndOfStream:
            return
        yield _Token(token.tok, token.arg, token.pos, latex[token.pos - 1 : token.pos] == " ")
        position = token.pos + token.len


def _stack(rows: list[list[list[Atom]]]) -> str:
    """Rows one above another, lined up at their first `&`."""
    gap = Atom(" ", Role.SPACE)
    lines = []
    for first, *rest in rows:
        whole = join([*first, *(atom for cell in rest for atom in (gap, *cell))])
        lines.append((whole, min(cell_len(join(first)) or -1, _MAX_INDENT) if rest else None))
    widest = max((left for _, left in lines if left is not None), default=0)
    return "\n".join(
        text if left is None else _INDENT * (widest - left) + text for text, left in lines
    )


class _Reader:
    """Reads tokens into atoms, keeping whatever it does not understand."""

    def __init__(self, latex: str) -> None:
        # In a question, % is a percentage and never a comment.
        self._latex = re.sub(r"(\\.)|%", lambda found: found[1] or r"\%", latex)
        self._tokens = list(_tokenise(self._latex))
        self._position = 0
        self._depth = 0
        self._tight = False

    def rows(self, until: str) -> list[list[list[Atom]]]:
        """Rows of cells, up to and including a token of the kind `until`."""
        rows: list[list[list[Atom]]] = [[]]
        while True:
            rows[-1].append(self._sequence(until))
            token = self._take()
            if token.is_a("macro", "\\"):
                self._skip_row_spacing()
                rows.append([])
            elif not token.is_a("char", "&"):
                return [row for row in rows if any(row)]

    def _peek(self, ahead: int = 0) -> _Token:
        index = self._position + ahead
        return self._tokens[index] if index < len(self._tokens) else _END

    def _take(self) -> _Token:
        token = self._peek()
        self._position += 1
        return token

    def _accept(self, sign: str) -> bool:
        found = self._peek().is_a("char", sign)
        self._position += found
        return found

    def _upcoming(self, pattern: str) -> str:
        """Take what the pattern matches. It must match only plain characters, and no spaces."""
        token = self._peek()
        found = (
            re.compile(pattern).match(self._latex, token.start) if token.kind == "char" else None
        )
        text = found[0] if found else ""
        self._position += len(text)
        return text

    def _skip_row_spacing(self) -> None:
        self._upcoming(r"\[-?[\d.]+(pt|em|ex|mm|cm)\]")

    @contextmanager
    def _nested(self) -> Iterator[None]:
        self._depth += 1
        if self._depth > MAX_DEPTH:
            raise _TooDeep
        yield
        self._depth -= 1

    def _sequence(self, until: str) -> list[Atom]:
        """Atoms up to the end of the cell or group, with matched brackets made into groups."""
        row: list[Atom] = []
        openers: list[int] = []
        while (token := self._peek()).kind not in (until, "end"):
            if until != "brace_close" and (token.is_a("char", "&") or token.is_a("macro", "\\")):
                break
            if token.is_a("macro", "over", "choose"):
                self._take()
                with self._nested():
                    return [self._pair(token.text == "over", row, self._sequence(until))]
            if token.is_a("char", "^", "_"):
                row.append(self._scripts(row.pop() if row else atoms.NOTHING))
            elif row and self._accept("!"):
                row.append(atoms.with_suffix(row.pop(), "!"))
            else:
                for atom in self._item():
                    while openers and openers[-1] >= len(row):
                        openers.pop()
                    if atom.role is Role.OPEN:
                        openers.append(len(row))
                        if len(openers) > MAX_DEPTH:
                            raise _TooDeep
                    elif atom.role is Role.CLOSE and openers:
                        start = openers.pop()
                        text = row[start].text + self._join(row[start + 1 :]) + atom.text
                        atom = Atom(text, Role.GROUP)
                        del row[start:]
                    row.append(atom)
        return row

    def _join(self, row: list[Atom]) -> str:
        return join(row, tight=self._tight)

    def _item(self) -> list[Atom]:
        """The next number, character, macro, group or environment."""
        if number := self._upcoming(_NUMBER):
            return [Atom(number, Role.NUMBER)]
        token = self._take()
        with self._nested():
            match token.kind:
                case "macro":
                    return self._macro(token.text)
                case "brace_open":
                    row = self._sequence("brace_close")
                    self._take()
                    if row == [atoms.character(",")]:  # 1{,}000
                        return [Atom(",", Role.SYMBOL)]
                    return row or [atoms.NOTHING]
                case "begin_environment":
                    return self._environment(token.text.rstrip("*"))
                case "end" | "end_environment":
                    return []
        return [Atom(" ", Role.SPACE) if token.text == "~" else atoms.character(token.text)]

    def _argument(self) -> list[Atom]:
        if self._peek().kind == "brace_close":
            return []
        return self._item()

    def _one_of_two(self) -> list[Atom]:
        r"""An argument that is a single digit if it is a bare number, as in `\frac12`."""
        digit = self._upcoming(r"\d")
        return [Atom(digit, Role.NUMBER)] if digit else self._argument()

    def _script(self) -> str:
        tight, self._tight = self._tight, True
        sign = "−" if self._accept("-") else ""
        text = sign + self._join(self._argument())
        self._tight = tight
        return text

    def _scripts(self, base: Atom) -> Atom:
        scripts: dict[str, str] = {}
        while (mark := self._peek()).is_a("char", "^", "_") and mark.text not in scripts:
            self._take()
            if self._peek().is_a("char", "(") or self._peek() is _END:
                # Not LaTeX, but 2^(n-1) is plain enough as it stands.
                return atoms.with_suffix(atoms.with_scripts(base, scripts), mark.text)
            scripts[mark.text] = self._script()
        return atoms.with_scripts(base, scripts)

    def _pair(self, is_fraction: bool, top: list[Atom], bottom: list[Atom]) -> Atom:
        if is_fraction:
            return atoms.fraction(top, bottom, tight=self._tight)
        return Atom(f"C({self._join(top)}, {self._join(bottom)})", Role.SYMBOL)

    def _macro(self, name: str) -> list[Atom]:
        if name in symbols.FRACTIONS or name in symbols.BINOMIALS:
            top = self._one_of_two()
            return [self._pair(name in symbols.FRACTIONS, top, self._argument())]
        if name in symbols.FUNCTIONS:
            return [Atom(name, Role.FUNCTION)]
        if name in symbols.ACCENTS:
            return [atoms.accent(name, self._argument())]
        if name in symbols.TEXT:
            return [Atom(self._words(), Role.WORDS)]
        if name in symbols.UPRIGHT:
            self._accept("*")
            body = self._argument()
            text = self._join(body)
            return [Atom(text, Role.FUNCTION)] if len(text) > 1 and text.isalpha() else body
        if name in symbols.FONTS:
            return self._argument()
        if name in symbols.SPACES:
            return [Atom(" ", Role.SPACE)]
        if name in symbols.SIZES:
            self._accept(".")
            return []
        if name in symbols.INVISIBLE_WITH_ARGUMENT:
            self._argument()
            return []
        return [] if name in symbols.INVISIBLE else self._special(name)

    def _special(self, name: str) -> list[Atom]:
        match name:
            case "sqrt":
                degree: list[Atom] = []
                if self._accept("["):
                    while self._peek() is not _END and not self._accept("]"):
                        degree += self._item()
                return [atoms.root(join(degree, tight=True), self._argument(), tight=self._tight)]
            case "mathbb" | "mathbbm" | "mathds":
                body = self._argument()
                return [replace(a, text=a.text.translate(symbols.BLACKBOARD)) for a in body]
            case "not":
                struck = unicodedata.normalize("NFC", self._join(self._argument()) + "\u0338")
                return [Atom(struck, Role.RELATION)]
            case "overset" | "stackrel" | "underset":
                note, body = self._script(), self._argument() or [atoms.NOTHING]
                mark = "_" if name == "underset" else "^"
                return [*body[:-1], atoms.with_scripts(body[-1], {mark: note})]
            case "xrightarrow":
                return [atoms.with_scripts(atoms.character("→"), {"^": self._script()})]
            case "underbrace" | "overbrace":
                body = self._argument()
                labelled = self._accept("_") or self._accept("^")
                label = f" [{join(self._argument())}]" if labelled else ""
                return [Atom(f"({self._join(body)}){label}", Role.GROUP)]
            case "pmod" | "tag":
                prefix = "mod " if name == "pmod" else ""
                return [Atom(f" ({prefix}{self._join(self._argument())})", Role.WORDS)]
            case "bmod" | "mod":
                return [Atom(" mod ", Role.OPERATOR)]
            case "\\":
                return [atoms.character(";")]
        if sign := symbols.symbol(name):
            return [atoms.character(sign)]
        text = "\\" + name
        while self._peek().kind == "brace_open":
            text += "{" + self._join(self._argument()) + "}"
        return [Atom(text, Role.SYMBOL, loose=True)]

    def _words(self) -> str:
        if self._peek().kind != "brace_open":
            return self._join(self._argument())
        self._take()
        text = ""
        while (token := self._peek()) is not _END:
            text += " " * token.spaced
            if token.kind == "brace_close":
                break
            if token.kind == "char":
                text += self._take().text.replace("~", " ")
            elif token.is_a("mathmode_inline", "$", r"\(") and not self._peek(1).text.isdecimal():
                self._take()
                with self._nested():
                    text += self._join(self._sequence("mathmode_inline"))
                self._take()
            elif token.kind == "brace_open":
                with self._nested():
                    text += self._words()
            else:
                text += "".join(atom.text for atom in self._item())
        self._take()
        return text

    def _environment(self, name: str) -> list[Atom]:
        if name in ("array", "alignat", "alignedat", "tabular"):
            self._argument()  # the layout of the columns
        rows = self.rows(until="end_environment")
        brackets = symbols.MATRIX_BRACKETS.get("matrix" if name in ("array", "tabular") else name)
        if brackets is None:
            if len(rows) == 1:
                return [atom for cell in rows[0] for atom in cell]
            return [Atom(f"\n{_stack(rows)}\n", Role.SYMBOL)]
        lines = (", ".join(self._join(cell).rstrip(",;") for cell in row) for row in rows)
        return [Atom(brackets[0] + "; ".join(lines) + brackets[1], Role.GROUP)]
