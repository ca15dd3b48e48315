import random
import re
import subprocess
import sys
import unicodedata

import pytest
from rich.cells import cell_len
from rich.style import Style

from quizapp.text.render import segments_of, to_lines, to_plain


def segments(markdown):
    return [part for line in to_lines(markdown, 76) for part in segments_of(line, Style())]


def screen(markdown, width=76):
    return [line.plain.rstrip() for line in to_lines(markdown, width)]


@pytest.mark.parametrize(
    "text",
    [
        *("2*3*4", "a*b + c*d", "(1/2)*(1/3)*(1/4)", "2**3**2", "2 * 3 * 4", "p* and q*"),
        *("x *2 + y* 3", "2*(1-p)*q"),
        *("x_1 and x_2", "P(X<Y) and P(Y>Z)", "<b>", "E[X](1-p)", "[x]: y", "![x](y)", "&pm"),
        *("~5 or ~~6~~", "P(A | B)", r"S\{1}", "[bold]x[/2] [@click=app.quit]y :smile:"),
        *("$2 or $3", "$5-$10", "$5/$10", "5$ or 6$", "$X and $Y", "US$5, A$6", "$$5 or $$6"),
        *("Prize ($) and cost ($)", "$ 5 or $ 6", "win $5 or lose 3$"),
        *("> 0.5", ">= 3", "- 1", "3.", "# of heads"),
    ],
)
def test_text_that_only_looks_like_markup_is_kept(text):
    assert to_plain(text) == text
    assert screen(text) == [text]


@pytest.mark.parametrize(
    ("markdown", "plain"),
    [
        (r"Win $2 or $3, with chance $\frac{1}{2}$.", "Win $2 or $3, with chance 1/2."),
        ("$2 ($p$ known)", "$2 (p known)"),
        ("costs $5. Let $n$", "costs $5. Let n"),
        ("$2^n$ and the $k$th", "2ⁿ and the kth"),
        (r"\$x\$ and $\$5$", "$x$ and $5"),
        (r"\( x^2 \), $ y_1 $ and E\[X\]", "x², y₁ and E[X]"),
        ("So\n$$\nx^2\n- 1\n$$\nthen", "So\n  x² − 1\nthen"),
        ("\\[\n\\alpha\n\\]", "  α"),
        ("**a** *b* _c_ **2*3** `$x^2$`", "a b c 2*3 $x^2$"),
        ("```python\n$x$ * *y*\n```", "  $x$ * *y*"),
        ("The sum is\n3. What next?", "The sum is 3. What next?"),
        ("The sum is\n1. What next?", "The sum is 1. What next?"),
        ("Take n\n- 1 cards", "Take n - 1 cards"),
        ("Given X\n> Y, stop", "Given X > Y, stop"),
        ("Rules\n- a\n- b", "Rules\n\n• a\n• b"),
        ("Steps:\n1. a\n1. b", "Steps:\n\n1. a\n2. b"),
        ("- a\n  - b\n- Take n\n  - 1 cards", "• a\n  - b\n• Take n - 1 cards"),
        (r"$\text{if $x$ is odd}$", "if x is odd"),
        ("2. a\n5. b", "2. a\n5. b"),
        ("# Title\r\nHe says:\r\n> no", "Title\n\nHe says:\n\n> no"),
    ],
)
def test_plain_text(markdown, plain):
    assert to_plain(markdown) == plain


def test_styles_have_no_colours_or_links():
    styled = {s.text: s.style for s in segments("**a** *b* [c](https://example.com)") if s.style}
    assert {text: str(style) for text, style in styled.items()} == {"a": "bold", "b": "italic"}


def test_a_table_keeps_bars_in_maths_and_surplus_cells():
    table = "| x | P(A | B) |\n|---|--:|\n| $|y|$ | $5 |\n| $2 | $3 | more |\nWhich?"
    assert to_plain(table).splitlines() == [
        "x    P(A | B)",
        "---  --------  ----",
        "|y|        $5",
        "$2         $3  more",
        "",
        "Which?",
    ]


@pytest.mark.parametrize("columns", [2, 5, 12, 30])
def test_a_wide_table_keeps_every_word_whole(columns):
    rows = [[f"w{r}x{c}y " * (1 + 9 * (c == 1)) for c in range(columns)] for r in range(3)]
    rows.insert(1, ["---"] * columns)
    table = "\n".join("|".join(row) for row in rows)
    lines = screen(table)
    assert max(map(cell_len, lines)) <= 76
    assert set(re.findall(r"\w+", " ".join(lines))) == set(re.findall(r"\w+", table))


def test_a_table_too_wide_for_the_screen_repeats_its_row_names():
    lines = screen("k" + "|100" * 30 + "\n-" + "|-" * 30 + "\nP(S = k)" + "|1/6" * 30)
    rows = [line for line in lines if "1/6" in line]
    assert [row[:8] for row in rows] == ["P(S = k)"] * 3
    assert "".join(rows).count("1/6") == 30


MACROS = r"""
    \frac \sqrt \text{ \left \hat \\ \( \) \[ \] \over \not \begin{cases} \end{cases}
    \begin{aligned} \end{aligned} \begin \mathbb \underbrace \overset \operatorname
"""
PIECES = [
    *"$*_`|\\{}[]()^&%#>-+~ \n\t1x\x00\x02\x03\x1b\x9b\u202e\ud800漢",
    *("$$", "\n\n", "\n- ", "\n1. ", "\n> ", "```", "\n|-|-|\n", "&#27;", "&#x202e;", "&#13;"),
    *MACROS.split(),
]


def test_any_text_renders_within_the_width_and_without_controls():
    rng = random.Random(5)
    for _ in range(1500):
        text = "".join(rng.choices(PIECES, k=rng.randint(1, 30)))
        text = rng.choice([text, f"$${text}$$"])
        width = rng.choice([10, 30, 76])
        lines = screen(text, width)
        assert all(cell_len(line) <= width for line in lines), repr(text)
        shown = "".join(lines) + to_plain(text).replace("\n", "")
        assert not {unicodedata.category(sign) for sign in shown} & {"Cc", "Cf", "Cs"}, repr(text)


@pytest.mark.parametrize(
    "text",
    [
        "> " * 2000 + "core",
        "- " * 2000 + "core",
        "$" + r"\frac{" * 2000 + "core" + "}{2}" * 2000 + "$",
        "$" + r"\text{" * 2000 + "core$",
        "*a " * 2000 + "core" + " a*" * 2000,
        "word $x^2$ " * 10_000 + "core",
    ],
    ids=["quotes", "lists", "fractions", "text", "emphasis", "long"],
)
def test_deep_or_long_text_loses_nothing(text):
    assert "core" in to_plain(text)
    assert "core" in "".join(screen(text))


def test_text_without_maths_does_not_load_the_latex_parser():
    script = (
        "import sys; from quizapp.text.render import to_plain;"
        "to_plain('$2 or $3'); sys.exit('pylatexenc' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
