"""Typesets a formula on one line, adding the spaces and brackets that keep its meaning."""

import re
from dataclasses import dataclass, replace
from enum import Enum, auto

from quizapp.text.latex import symbols


class Role(Enum):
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
    role: Role
    loose: bool = False  # needs a space or brackets before a following factor


NOTHING = Atom("", Role.SYMBOL)

_OPERANDS = {Role.NUMBER, Role.SYMBOL, Role.GROUP, Role.FRACTION, Role.ROOT}
_ENDS_FACTOR = _OPERANDS | {Role.CLOSE}
_STARTS_FACTOR = _OPERANDS | {Role.OPEN, Role.FUNCTION, Role.LARGE}
_NAMED = {Role.FUNCTION, Role.LARGE}
_KINDS = {
    **dict.fromkeys(symbols.RELATIONS, Role.RELATION),
    **dict.fromkeys(symbols.OPERATORS, Role.OPERATOR),
    **dict.fromkeys(symbols.LARGE_OPERATORS, Role.LARGE),
    **dict.fromkeys(symbols.OPENERS, Role.OPEN),
    **dict.fromkeys(symbols.CLOSERS, Role.CLOSE),
    **dict.fromkeys(",;:", Role.COMMA),
    **dict.fromkeys("|‖", Role.BAR),
    "/": Role.SLASH,
}
_RESPELT = {"-": "−", "'": "′", "∣": "|"}


def character(sign: str) -> Atom:
    text = _RESPELT.get(sign, sign)
    return Atom(text, _KINDS.get(sign) or _KINDS.get(text, Role.SYMBOL))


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
    return Atom(f"{above}/{below}", Role.FRACTION)


def root(degree: str, body: list[Atom], *, tight: bool) -> Atom:
    sign = {"": "√", "2": "√", "3": "∛", "4": "∜"}.get(degree)
    text = join(body, tight=tight)
    bare = len(body) == 1 and re.fullmatch(r"[\d.]+|.|\(.*\)", text)
    if not bare or body[0].role is Role.FRACTION:
        text = f"({text})"
    if sign is None:
        return Atom(f"({text}^(1/{degree if degree.isalnum() else f'({degree})'}))", Role.GROUP)
    return Atom(sign + text, Role.ROOT, loose=not text.endswith(")"))


def accent(name: str, body: list[Atom]) -> Atom:
    text = join(body)
    if len(body) == 1 and body[0].role is Role.SYMBOL and text:
        return replace(body[0], text=text[0] + symbols.ACCENTS[name] + text[1:])
    if name == "overline" and text.isdigit():  # a recurring decimal
        return Atom("".join(digit + "\u0305" for digit in text), Role.SYMBOL)
    return Atom(f"{name.removeprefix('wide')}({text})", Role.FUNCTION)


def with_suffix(base: Atom, suffix: str, *, loose: bool = False) -> Atom:
    """The base with a script or a factorial sign, which must apply to the whole of it."""
    if base.role in (Role.FRACTION, Role.ROOT):
        return Atom(f"({base.text}){suffix}", Role.SYMBOL, loose)
    role = Role.SYMBOL if base.role is Role.NUMBER else base.role
    return Atom(base.text + suffix, role, loose)


def with_scripts(base: Atom, scripts: dict[str, str]) -> Atom:
    """The base with its scripts, which are keyed by `_` and `^`."""
    small = {mark: _in_small_letters(mark, text) for mark, text in scripts.items()}
    if base.role is Role.LARGE and None in small.values():
        small = dict.fromkeys(small)  # both limits in one style
    if "^" in scripts and base.text[-1:] in symbols.SUPERSCRIPTS.values():
        base = Atom(f"({base.text})", Role.GROUP)  # a power of a power
    suffix, loose = "", False
    for mark in sorted(scripts, reverse=True):
        text, single = scripts[mark], len(scripts[mark]) == 1
        written = small[mark]
        suffix += mark + (text if single else f"({text})") if written is None else written
        loose = written == "*" or (written is None and single)
    if base.text in ("lim", "max", "min", "sup", "inf", "argmax", "argmin") and "_" in scripts:
        base = replace(base, role=Role.LARGE)
    return with_suffix(base, suffix, loose=loose)


def _in_small_letters(mark: str, text: str) -> str | None:
    if mark == "^" and text in symbols.ALREADY_RAISED:
        return symbols.ALREADY_RAISED[text]
    letters = symbols.SUPERSCRIPTS if mark == "^" else symbols.SUBSCRIPTS
    return "".join(letters[sign] for sign in text) if set(text) <= letters.keys() else None


def _settle_roles(atoms: list[Atom]) -> list[Atom]:
    """Tell |x| from A | B, and a sign from a subtraction."""
    bars = sum(atom.role is Role.BAR for atom in atoms)
    settled: list[Atom] = []
    after_operand, open_bars = False, 0
    for atom in atoms:
        if atom.role is Role.BAR:
            if bars == 1 and after_operand:
                atom = replace(atom, role=Role.RELATION)
            elif open_bars and after_operand:
                atom, open_bars = replace(atom, role=Role.CLOSE), open_bars - 1
            else:
                atom, open_bars = replace(atom, role=Role.OPEN), open_bars + 1
        elif atom.role is Role.OPERATOR and atom.text in "+−±∓" and not after_operand:
            atom = replace(atom, role=Role.SIGN)
        if atom.role is not Role.SPACE:
            # A name such as MSE is an operand, while exp awaits one.
            named = atom.role is Role.FUNCTION and atom.text not in symbols.FUNCTIONS
            after_operand = named or atom.role in _ENDS_FACTOR or atom.role is Role.WORDS
        settled.append(atom)
    return settled


def _bracket_fractions(atoms: list[Atom]) -> list[Atom]:
    visible = [index for index, atom in enumerate(atoms) if atom.role is not Role.SPACE]
    edge = Atom("", Role.SPACE)
    row = [edge, *(atoms[index] for index in visible), edge]
    result = list(atoms)
    for index, before, atom, after in zip(visible, row, row[1:], row[2:], strict=False):
        if atom.role is not Role.FRACTION:
            continue
        followed = _binds(after, _STARTS_FACTOR)
        preceded = _binds(before, _ENDS_FACTOR | {Role.FUNCTION})
        if not followed and _is_mixed_number(before, atom):
            result[index] = replace(atom, text=" " + atom.text)
        elif followed or preceded:
            result[index] = Atom(f"({atom.text})", Role.GROUP)
    return result


def _binds(neighbour: Atom, factors: set[Role]) -> bool:
    """Whether a neighbour would seem to belong to the top or bottom of a bare fraction."""
    if neighbour.role is Role.WORDS:
        return neighbour.text[:1].isalnum() and " " not in neighbour.text
    return neighbour.text in ("/", "÷") or (neighbour.role in factors and neighbour.text != ".")


def _is_mixed_number(whole: Atom, part: Atom) -> bool:
    proper = re.fullmatch(r"(\d{1,3})/(\d{1,3})", part.text)
    return whole.text.isdecimal() and proper is not None and int(proper[1]) < int(proper[2])


def _spaced(left: Atom, right: Atom, tight: bool) -> bool:
    roles = {left.role, right.role}
    if left.role in (Role.OPEN, Role.SIGN) or right.role in (Role.CLOSE, Role.COMMA):
        return False
    if roles == {Role.RELATION} or (left.text == ":" and re.match(r"[=\d]", right.text)):
        return False
    if roles & {Role.OPERATOR, Role.RELATION} or left.role is Role.COMMA:
        return not tight
    if Role.SLASH in roles:
        return False
    if left.role is Role.FUNCTION:
        return right.role not in (Role.GROUP, Role.OPEN)
    if left.role is Role.WORDS:
        return right.role in _STARTS_FACTOR - {Role.GROUP, Role.OPEN}
    if right.role is Role.WORDS:
        return right.text[:1].isalnum()
    if right.role is Role.NUMBER and left.text[-1:].isdigit():
        return True
    return bool(roles & _NAMED) or (left.loose and right.text != ".")


def _is_product(atoms: list[Atom]) -> bool:
    """Whether a slash after these atoms divides all of them."""
    atoms = _settle_roles(atoms)
    for atom, after in zip(atoms, [*atoms[1:], NOTHING], strict=False):
        if atom.role is Role.FUNCTION and after.role is Role.GROUP:
            continue
        if atom.role in (Role.FRACTION, Role.LARGE, Role.RELATION, Role.SLASH, Role.COMMA):
            return False
        if atom.role is Role.OPERATOR or (atom.role is Role.FUNCTION and len(atoms) > 1):
            return False
        if atom.role is Role.WORDS and " " in atom.text:
            return False
    return bool(atoms)


def _is_factor(atoms: list[Atom]) -> bool:
    """Whether a slash before these atoms divides by all of them."""
    match atoms:
        case [only]:
            return _is_product(atoms) and only.role is not Role.SPACE
        case [name, Atom(role=Role.GROUP) as argument]:
            # P(B) is one factor, but n(n + 1) and P(1 − P) are two.
            applied = name.text in ("P", "ℙ", "E", "Γ", "Φ") and name.text not in argument.text
            return applied or name.role is Role.FUNCTION
        case [Atom(role=Role.BAR), *inside, Atom(role=Role.BAR)]:
            return all(atom.role is not Role.BAR for atom in inside)
    return False
