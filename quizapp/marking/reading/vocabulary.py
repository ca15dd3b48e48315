"""Every word and sign that means something in an answer, in lower case."""

from fractions import Fraction

from quizapp.text.signs import PASTED_FOR

_SMALL = """zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen
    fifteen sixteen seventeen eighteen nineteen"""
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ORDINALS = """third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth
    fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"""

NUMBERS = {word: n for n, word in enumerate(_SMALL.split())}
NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), start=2)}

_DENOMINATORS = {word: n for n, word in enumerate(_ORDINALS.split(), start=3)}
_DENOMINATORS |= {"quarter": 4, "hundredth": 100, "thousandth": 1000, "millionth": 10**6}
ONE_PART = {"half": 2, **_DENOMINATORS}
PARTS = {"halves": 2, **{f"{word}s": n for word, n in _DENOMINATORS.items()}}

MAGNITUDES = {
    "dozen": 12,
    "hundred": 100,
    "thousand": 10**3,
    "lakh": 10**5,
    "million": 10**6,
    "crore": 10**7,
    "billion": 10**9,
    "trillion": 10**12,
    "quadrillion": 10**15,
    "quintillion": 10**18,
}
SCALES: dict[str, int | Fraction] = {
    **MAGNITUDES,
    **{word: Fraction(1, n) for word, n in (ONE_PART | PARTS).items()},
    "%": Fraction(1, 100),
    "‰": Fraction(1, 1000),
}

# Token type -> meaning -> spellings. A LaTeX command is spelt without its backslash.
_SPELLINGS = {
    "PLUS": {"+": "+|plus"},
    "MINUS": {"-": "-|minus|negative"},
    "TIMES": {"*": "|".join(["*|x|times|cdot|multiplied by", *PASTED_FOR["*"]])},
    "DIVIDE": {"/": "|".join(["/|over|div|divided by", *PASTED_FOR["/"]])},
    "POWER": {"^": "^|**|to the power|to the power of"},
    "SUPERSCRIPT": {"2": "squared", "3": "cubed"},
    "BANG": {"!": "!"},
    "CHOOSE": {"C": "c|choose|ncr", "P": "p|npr"},
    "RATIO": {
        "in": "in|-in-|in every|out of|out of every|per|chance in|chances in|time in|times in"
        "|chance out of|chances out of|time out of|times out of",
        "of": "of",
        "and": "and",
    },
    "EQUALS": {"=": "=|==|equals|=>|->|→"},
    "ROUGHLY": {"≈": "≈|≃|≅|~|~=|sim|simeq|about|approx|approx.|approximately|roughly|around"},
    "OPEN": {"(": "(", "[": "[", "{": "{", "⌊": "⌊|lfloor", "⌈": "⌈|lceil"},
    "CLOSE": {")": ")", "]": "]", "}": "}", "⌋": "⌋|rfloor", "⌉": "⌉|rceil"},
    "ELLIPSIS": {"…": "…|⋯|..|...|....|. . .|···|⋅⋅⋅|dots|ldots|cdots|dotsb"},
    "COMMA": {",": ",|;"},
    "CONSTANT": {"π": "pi|π", "e": "e"},
    "STACKED": {"/": "frac|dfrac|tfrac|cfrac", "C": "binom|dbinom|tbinom"},
    "FUNCTION": {
        "√": "√|sqrt|root|square root|square root of",
        "root3": "∛|cbrt|cube root|cube root of",
        "exp": "exp",
        "ln": "ln",
        "log": "log",
        "Φ": "phi|φ|ϕ|normal_cdf|normalcdf|normcdf|norm.cdf|pnorm",
        "!": "factorial",
        "C": "comb|combin",
        "P": "perm",
        "^": "pow",
        "floor": "floor",
        "ceil": "ceil|ceiling",
        **{name: name for name in ("abs", "min", "max", "harmonic")},
        **{name: name for name in ("sin", "cos", "tan")},
        **{
            f"arc{name}": f"arc{name}|a{name}|{name}^-1|{name}^{{-1}}|{name}^(-1)|{name}⁻¹"
            for name in ("sin", "cos", "tan")
        },
    },
    "NUMBER": {str(n): word for word, n in NUMBERS.items()},
    "SCALE": {
        **{word: word for word in ONE_PART | PARTS},
        **{word: f"{word}|{word}s" for word in MAGNITUDES},
        "half": "half|half a",
        "thousand": "thousand|thousands|k|thou|grand",
        "million": "million|millions|m|mm|mn|mln|mil|mill|mio",
        "billion": "billion|billions|b|bn|bln|bil",
        "trillion": "trillion|trillions|tn|trn",
        "%": "%|percent|percents|per cent|per-cent|pct",
        "‰": "‰|per mille|permille",
    },
    "ARTICLE": {"a": "a|an"},
}

PHRASES = {
    spelling: (kind, meaning)
    for kind, meanings in _SPELLINGS.items()
    for meaning, spellings in meanings.items()
    for spelling in spellings.split("|")
}

# Everyday words, which are functions only where a bracket follows.
ALSO_WORDS = frozenset({"floor", "ceil", "ceiling", "abs", "min", "max", "harmonic"})

VALUE_TOKENS = frozenset({"NUMBER", "CONSTANT", "FUNCTION", "STACKED", "SCALE"})
