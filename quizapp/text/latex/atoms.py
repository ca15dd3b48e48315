"""Setting a formula on one line: its spaces, and the brackets that keep its meaning."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from quizapp.text.latex import symbols


class Kind(Enum):
    NUMBER = auto()
    SYMBOL = auto()
    GROUP = auto()  # closed by brackets of its own
    FRACTION = auto()
    ROOT = auto()
    WORDS = auto()
    FUNCTION = auto()
    LARGE = auto()  # ∑, ∫, or a function with limits
    OPERATOR = auto()
    SIGN = auto()
    RELATION = auto()
    SLASH = auto()
    COMMA = auto()
    OPEN = auto()
    CLOSE = auto()
    BAR = auto()
    SPACE = auto()


@dataclass(frozen=True, slots=True)
class Atom:
    text: str
    kind: Kind
    loose: bool = False  # a factor written hard against it would read as part of it


NOTHING = Atom("", Kind.SYMBOL)

_OPERANDS = {Kind.NUMBER, Kind.SYMBOL, Kind.GROUP, Kind.FRACTION, Kind.ROOT}
_ENDS_FACTOR = _OPERANDS | {Kind.CLOSE}
_STARTS_FACTOR = _OPERANDS | {Kind.OPEN, Kind.FUNCTION, Kind.LARGE}
_NAMED = {Kind.FUNCTION, Kind.LARGE}
_KINDS = {
    **dict.fromkeys(symbols.RELATIONS, Kind.RELATION),
    **dict.fromkeys(symbols.OPERATORS, Kind.OPERATOR),
    **dict.fromkeys(symbols.LARGE_OPERATORS, Kind.LARGE),
    **dict.fromkeys(symbols.OPENERS, Kind.OPEN),
    **dict.fromkeys(symbols.CLOSERS, Kind.CLOSE),
    **dict.fromkeys(",;:", Kind.COMMA),
    **dict.fromkeys("|‖", Kind.BAR),
    "/": Kind.SLASH,
}
_RESPELT = {"-": "−", "'": "′", "∣": "|"}


def character(sign: str) -> Atom:
    text = _RESPELT.get(sign, sign)
    return Atom(text, _KINDS.get(sign) or _KINDS.get(text, Kind.SYMBOL))


def join(atoms: list[Atom], *, tight: bool = False) -> str:
    """The atoms as text. `tight` leaves out the spaces round operators, as in a script."""
    atoms = _bracket_fractions(_settle_roles(atoms))
    parts = []
    for before, atom in zip([None, *atoms], atoms, strict=False):
        if before and _spaced(before, atom, tight):
            parts.append(" ")
        parts.append(atom.text)
    return re.sub(" {2,}", " ", "".join(parts)).strip(" ")


def fraction(top: list[Atom], bottom: list[Atom], *, tight: bool) -> Atom:
    above, below = join(top, tight=tight), join(bottom, tight=tight)
    above = above if _is_product(top) else f"({above})"
    below = below if _is_factor(bottom) else f"({below})"
    return Atom(f"{above}/{below}", Kind.FRACTION)


def root(degree: str, body: list[Atom], *, tight: bool) -> Atom:
    sign = {"": "√", "2": "√", "3": "∛", "4": "∜"}.get(degree)
    text = join(body, tight=tight)
    bare = len(body) == 1 and re.fullmatch(r"[\d.]+|.|\(.*\)", text)
    if not bare or body[0].kind is Kind.FRACTION:
        text = f"({text})"
    if sign is None:
        return Atom(f"({text}^(1/{degree if degree.isalnum() else f'({degree})'}))", Kind.GROUP)
    return Atom(sign + text, Kind.ROOT, loose=not text.endswith(")"))


def accent(name: str, body: list[Atom]) -> Atom:
    text = join(body)
    if len(body) == 1 and body[0].kind is Kind.SYMBOL and text:
        return replace(body[0], text=text[0] + symbols.ACCENTS[name] + text[1:])
    if name == "overline" and text.isdigit():  # a recurring decimal
        return Atom("".join(digit + "\u0305" for digit in text), Kind.SYMBOL)
    return Atom(f"{name.removeprefix('wide')}({text})", Kind.FUNCTION)


def with_suffix(base: Atom, suffix: str, *, loose: bool = False) -> Atom:
    """The base with a script or a factorial sign, which must apply to the whole of it."""
    if base.kind in (Kind.FRACTION, Kind.ROOT):
        return Atom(f"({base.text}){suffix}", Kind.SYMBOL, loose)
    kind = Kind.SYMBOL if base.kind is Kind.NUMBER else base.kind
    return Atom(base.text + suffix, kind, loose)


def with_scripts(base: Atom, scripts: dict[str, str]) -> Atom:
    """The base with its scripts, which are keyed by `_` and `^`."""
    small = {mark: _in_small_letters(mark, text) for mark, text in scripts.items()}
    if base.kind is Kind.LARGE and None in small.values():
        small = dict.fromkeys(small)  # both limits in one style
    if "^" in scripts and base.text[-1:] in symbols.SUPERSCRIPTS.values():
        base = Atom(f"({base.text})", Kind.GROUP)  # a power of a power
    suffix, loose = "", False
    for mark in sorted(scripts, reverse=True):
        text, single = scripts[mark], len(scripts[mark]) == 1
        written = small[mark]
        suffix += mark + (text if single else f"({text})") if written is None else written
        loose = written == "*" or (written is None and single)
    if base.text in ("lim", "max", "min", "sup", "inf", "argmax", "argmin") and "_" in scripts:
        base = replace(base, kind=Kind.LARGE)
    return with_suffix(base, suffix, loose=loose)


def _in_small_letters(mark: str, text: str) -> str | None:
    if mark == "^" and text in symbols.ALREADY_RAISED:
        return symbols.ALREADY_RAISED[text]
    letters = symbols.SUPERSCRIPTS if mark == "^" else symbols.SUBSCRIPTS
    return "".join(letters[sign] for sign in text) if set(text) <= letters.keys() else None


def _settle_roles(atoms: list[Atom]) -> list[Atom]:
    """Tell |x| from A | B, and a sign from a subtraction."""
    bars = sum(atom.kind is Kind.BAR for atom in atoms)
    settled: list[Atom] = []
    after_operand, open_bars = False, 0
    for atom in atoms:
        if atom.kind is Kind.BAR:
            if bars == 1 and after_operand:
                atom = replace(atom, kind=Kind.RELATION)
            elif open_bars and after_operand:
                atom, open_bars = replace(atom, kind=Kind.CLOSE), open_bars - 1
            else:
                atom, open_bars = replace(atom, kind=Kind.OPEN), open_bars + 1
        elif atom.kind is Kind.OPERATOR and atom.text in "+−±∓" and not after_operand:
            atom = replace(atom, kind=Kind.SIGN)
        if atom.kind is not Kind.SPACE:
            # A name such as MSE is an operand, while exp awaits one.
            named = atom.kind is Kind.FUNCTION and atom.text not in symbols.FUNCTIONS
            after_operand = named or atom.kind in _ENDS_FACTOR or atom.kind is Kind.WORDS
        settled.append(atom)
    return settled


def _bracket_fractions(atoms: list[Atom]) -> list[Atom]:
    visible = [index for index, atom in enumerate(atoms) if atom.kind is not Kind.SPACE]
    edge = Atom("", Kind.SPACE)
    row = [edge, *(atoms[index] for index in visible), edge]
    result = list(atoms)
    for index, before, atom, after in zip(visible, row, row[1:], row[2:], strict=False):
        if atom.kind is not Kind.FRACTION:
            continue
        followed = _binds(after, _STARTS_FACTOR)
        preceded = _binds(before, _ENDS_FACTOR | {Kind.FUNCTION})
        if not followed and _is_mixed_number(before, atom):
            result[index] = replace(atom, text=" " + atom.text)
        elif followed or preceded:
            result[index] = Atom(f"({atom.text})", Kind.GROUP)
    return result


def _binds(neighbour: Atom, factors: set[Kind]) -> bool:
    """Whether a neighbour would seem to belong to the top or bottom of a bare fraction."""
    if neighbour.kind is Kind.WORDS:
        return neighbour.text[:1].isalnum() and " " not in neighbour.text
    return neighbour.text in ("/", "÷") or (neighbour.kind in factors and neighbour.text != ".")


def _is_mixed_number(whole: Atom, part: Atom) -> bool:
    proper = re.fullmatch(r"(\d{1,3})/(\d{1,3})", part.text)
    return whole.text.isdecimal() and proper is not None and int(proper[1]) < int(proper[2])


def _spaced(left: Atom, right: Atom, tight: bool) -> bool:
    kinds = {left.kind, right.kind}
    if left.kind in (Kind.OPEN, Kind.SIGN) or right.kind in (Kind.CLOSE, Kind.COMMA):
        return False
    if kinds == {Kind.RELATION} or (left.text == ":" and re.match(r"[=\d]", right.text)):
        return False
    if kinds & {Kind.OPERATOR, Kind.RELATION} or left.kind is Kind.COMMA:
        return not tight
    if Kind.SLASH in kinds:
        return False
    if left.kind is Kind.FUNCTION:
        return right.kind not in (Kind.GROUP, Kind.OPEN)
    if left.kind is Kind.WORDS:
        return right.kind in _STARTS_FACTOR - {Kind.GROUP, Kind.OPEN}
    if right.kind is Kind.WORDS:
        return right.text[:1].isalnum()
    if right.kind is Kind.NUMBER and left.text[-1:].isdigit():
        return True
    return bool(kinds & _NAMED) or (left.loose and right.text != ".")


def _is_product(atoms: list[Atom]) -> bool:
    """Whether a slash after these atoms divides all of them."""
    atoms = _settle_roles(atoms)
    for atom, after in zip(atoms, [*atoms[1:], NOTHING], strict=False):
        if atom.kind is Kind.FUNCTION and after.kind is Kind.GROUP:
            continue
        if atom.kind in (Kind.FRACTION, Kind.LARGE, Kind.RELATION, Kind.SLASH, Kind.COMMA):
            return False
        if atom.kind is Kind.OPERATOR or (atom.kind is Kind.FUNCTION and len(atoms) > 1):
            return False
        if atom.kind is Kind.WORDS and " " in atom.text:
            return False
    return bool(atoms)


def _is_factor(atoms: list[Atom]) -> bool:
    """Whether a slash before these atoms divides by all of them."""
    match atoms:
        case [only]:
            return _is_product(atoms) and only.kind is not Kind.SPACE
        case [name, Atom(kind=Kind.GROUP) as argument]:
            # P(B) is one factor, but n(n + 1) and P(1 − P) are two.
            applied = name.text in ("P", "ℙ", "E", "Γ", "Φ") and name.text not in argument.text
            return applied or name.kind is Kind.FUNCTION
        case [Atom(kind=Kind.BAR), *inside, Atom(kind=Kind.BAR)]:
            return all(atom.kind is not Kind.BAR for atom in inside)
    return False
