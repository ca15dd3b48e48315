"""The fixed vocabulary that problems are tagged with."""

import unicodedata

PATTERNS = {
    "symmetry": "Outcomes are interchangeable, so skip the counting",
    "first-step": "Condition on the first step and solve the recursion",
    "linearity": "Write the count as a sum of indicators",
    "complement": '"At least one" is one minus "none"',
    "bayes": "Be exact about what was revealed and how, then update",
    "geometric": "Draw the region and compare areas",
    "martingale": "Find a martingale, and apply optional stopping",
}

ARCHETYPES = {
    "puzzle": "Find a probability, count or expectation from a story",
    "estimation": "Go from data to an estimate, and say how sure you are",
    "experiment": "Design, read or debug a test, and make the call",
    "ml": "Use the statistics inside a model, a loss or a metric",
}

ROLE_NAMES = ("quant", "data-science", "ml")

PAR_MINUTES = {1: 1, 2: 2, 3: 3, 4: 5, 5: 8}

BUILT_IN_SET = "core"


def as_name_key(text: str) -> str:
    """The one spelling of a set's or problem's name, whatever its letter case and spacing."""
    return "-".join(unicodedata.normalize("NFC", text).lower().split())


def as_tag(text: str) -> str:
    """`First Step` and `first_step` are both `first-step`."""
    plain = unicodedata.normalize("NFKC", text).lower().rstrip(". ")
    return "-".join(plain.replace("_", " ").replace("–", "-").split())
