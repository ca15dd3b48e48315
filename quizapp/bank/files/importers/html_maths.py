"""The LaTeX behind the ways that web pages show a formula."""

import re
from urllib.parse import unquote

from quizapp.bank.files.importers.html_tree import Element

_WRAPPERS = {"mwe-math-element", "katex", "math-tex-wrapper"}
_FORMULA_CLASS = re.compile(r"math|latex|\btex\b|equation")
_FORMULA_ADDRESS = re.compile(
    r"(?:render/math\?math=|codecogs\.com/[\w.]+\?|latex\.php\?latex=|cht=tx&chl=)(.+)", re.DOTALL
)
_PICTURE_OPTIONS = re.compile(r"\\(?:inline|dpi\{\d+\}|bg[_{]\w+\}?|large)\b|&(?:bg|fg|s|mode)=\w+")
_MATHML = {
    "mfrac": r"\frac{{{}}}{{{}}}",
    "msup": "{}^{{{}}}",
    "msub": "{}_{{{}}}",
    "msubsup": "{}_{{{}}}^{{{}}}",
    "munder": "{}_{{{}}}",
    "munderover": "{}_{{{}}}^{{{}}}",
    "mover": r"\overset{{{1}}}{{{0}}}",
    "mroot": r"\sqrt[{1}]{{{0}}}",
}


def latex_of(element: Element) -> str | None:
    """None unless the element is a formula. A wrapper holds several copies, and gives one."""
    if element.tag == "math":
        notes = (each.text for each in element.walk() if "tex" in each.get("encoding"))
        return _tidy(next(notes, "") or element.get("alttext") or _from_mathml(element))
    if element.tag == "img":
        if _FORMULA_CLASS.search(element.get("class")) and element.get("alt"):
            return _tidy(element.get("alt"))
        return latex_in_address(element.get("src"))
    if element.tag == "anki-mathjax" or element.get("type").startswith("math/tex"):
        return _tidy(element.text)
    if _WRAPPERS.intersection(element.get("class").split()):
        copies = (each for each in element.walk() if each.tag in ("math", "img"))
        return next(filter(None, map(latex_of, copies)), None)
    return None


def latex_in_address(address: str) -> str | None:
    """Some sites draw the formula that a picture's address spells out."""
    found = _FORMULA_ADDRESS.search(address)
    return found and _tidy(_PICTURE_OPTIONS.sub("", unquote(found[1]).replace("&space;", " ")))


def _tidy(latex: str) -> str:
    latex = " ".join(latex.split())
    wrapped = re.fullmatch(r"\{\\(?:display|text)style (.*)\}", latex)
    return wrapped[1] if wrapped else latex


def _from_mathml(element: Element) -> str:
    parts = [_from_mathml(child) for child in element.elements]
    if not parts:
        text = re.sub(r"[{}%#&$_]", r"\\\g<0>", element.text.strip())
        return rf"\text{{{text}}}" if element.tag == "mtext" else text
    form = _MATHML.get(element.tag)
    if form and len(parts) == (3 if element.tag in ("msubsup", "munderover") else 2):
        return form.format(*parts)
    joined = {"mtable": r" \\ ", "mtr": " & "}.get(element.tag, " ").join(parts)
    if element.tag == "mtable":
        return rf"\begin{{matrix}}{joined}\end{{matrix}}"
    return {"msqrt": r"\sqrt{%s}", "mfenced": "(%s)"}.get(element.tag, "%s") % joined
