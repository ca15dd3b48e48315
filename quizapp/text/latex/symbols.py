"""What LaTeX's names stand for, and how each character behaves in a formula."""

import unicodedata
from functools import cache
from typing import Any


def _names(text: str) -> frozenset[str]:
    return frozenset(text.split())


RELATIONS = frozenset("=<>≤≥≠≈≃≅≡∼∝≪≫≲≳≺≻⪯⪰∈∉∋⊂⊃⊆⊇⊊→←↔⇒⇐⇔⟹⟸⟺⟶↦⊥⫫∣∤∥≔≜≐")
OPERATORS = frozenset("+−±∓×·÷∪∩∧∨∖⊕⊗⊙∘*")
LARGE_OPERATORS = frozenset("∑∏∫∬∭∮⋃⋂")
OPENERS = frozenset("([{⌊⌈⟨")
CLOSERS = frozenset(")]}⌋⌉⟩")

FUNCTIONS = _names(
    "arccos arcsin arctan arg argmax argmin cos cosh cot csc deg det dim exp gcd inf ker lg lim"
    " liminf limsup ln log max min Pr sec sin sinh sup tan tanh Var Cov Corr"
)
FRACTIONS = _names("frac dfrac tfrac cfrac nicefrac sfrac")
BINOMIALS = _names("binom dbinom tbinom")
TEXT = _names("text textrm textit textbf textsf texttt textnormal emph mbox hbox")
UPRIGHT = _names("operatorname mathrm mathop")
FONTS = _names("mathbf mathit mathsf mathtt mathcal mathscr mathfrak boldsymbol bm pmb boxed")
SIZES = _names("left right middle") | {
    size + side for size in ("big", "Big", "bigg", "Bigg") for side in ("", "l", "r", "m")
}
SPACES = _names(", ; : > quad qquad enspace thinspace") | {" "}
INVISIBLE = _names(
    "! displaystyle textstyle scriptstyle limits nolimits nonumber notag hline rm bf it cal strut"
)
INVISIBLE_WITH_ARGUMENT = _names("phantom vphantom hphantom hspace vspace label color textcolor")

ACCENTS = {
    "hat": "\u0302",
    "widehat": "\u0302",
    "tilde": "\u0303",
    "widetilde": "\u0303",
    "bar": "\u0304",
    "overline": "\u0304",
    "dot": "\u0307",
    "ddot": "\u0308",
    "vec": "\u20d7",
    "underline": "\u0332",
}
MATRIX_BRACKETS = {
    "matrix": "[]",
    "smallmatrix": "[]",
    "pmatrix": "()",
    "bmatrix": "[]",
    "Bmatrix": "{}",
    "vmatrix": "||",
    "Vmatrix": "‖‖",
    "cases": "{}",
    "dcases": "{}",
}

# E stays plain: many terminal fonts lack its double-struck form.
BLACKBOARD = str.maketrans("CNPQRZ1", "ℂℕℙℚℝℤ𝟙")
SUPERSCRIPTS = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzT⊤",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᵀᵀ",
        strict=True,
    )
)
SUBSCRIPTS = dict(
    zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True)
)
ALREADY_RAISED = {"∘": "°", "′": "′", "*": "*", "⋆": "*", "†": "†"}

# Names that pylatexenc lacks, or gives a character that reads badly in a terminal.
_SYMBOL_NAMES = {
    "≤": "le leq leqslant",
    "≥": "ge geq geqslant",
    "≠": "ne neq",
    "∣": "mid",
    "|": "vert lvert rvert",
    "‖": "| Vert lVert rVert",
    "·": "cdot cdotp",
    "*": "ast",
    "…": "dots ldots cdots dotsc dotsb",
    "→": "to",
    "←": "gets",
    "⇒": "implies",
    "⇐": "impliedby",
    "⇔": "iff",
    "∧": "land",
    "∨": "lor",
    "¬": "neg lnot",
    "∅": "emptyset varnothing",
    "∖": "setminus backslash",
    "⊥": "perp bot",
    "⊤": "top intercal",
    "≔": "coloneqq",
    "′": "prime",
    "°": "degree",
    "ε": "epsilon varepsilon",
    "φ": "phi varphi",
    "ℓ": "ell",
    "⟨": "langle",
    "⟩": "rangle",
    "<": "lt",
    ">": "gt",
    ":": "colon",
    "{": "lbrace",
    "}": "rbrace",
    "[": "lbrack",
    "]": "rbrack",
}
_SYMBOLS = {name: sign for sign, names in _SYMBOL_NAMES.items() for name in names.split()}


def symbol(name: str) -> str | None:
    """The character that a macro without arguments stands for, if it is known."""
    if name in _SYMBOLS:
        return _SYMBOLS[name]
    if name in "{}$%&#_":
        return name
    sign = getattr(_library().get_macro_spec(name), "simplify_repl", None)
    if isinstance(sign, str) and len(sign) == 1 and unicodedata.category(sign)[0] not in "CZ":
        return sign
    return None


@cache
def _library() -> Any:
    from pylatexenc.latex2text import get_default_latex_context_db

    return get_default_latex_context_db()
