"""Imported text shows as its author meant."""

from random import Random

import pytest

from quizapp.bank.files.importers import markup
from quizapp.bank.files.importers.markup import Markup, to_markdown
from quizapp.bank.template import Template, as_literal
from quizapp.text.render import to_plain


def shown(text, markup):
    template = Template(as_literal(to_markdown(text, markup)), (), ["answer"])
    return to_plain(template.fill({}, {}))


@pytest.mark.parametrize(
    "text",
    [
        "Render {{name}} or {{ 1 + 1 }}, and leave {{{ open",
        "Fill in {answer} here",
        "It costs $5 or $10",
        "SELECT *, COUNT(*) FROM t",
        "f(*args, **kwargs) calls __init__ and _private_",
        "2*3*4 and a * b * c",
        r"C:\temp\*.csv and \\server\share, or \d+\.\d+",
        "List<int> and Map<K, V>, with a<b and b>c",
        "What does the <div> tag do?",
        "# of heads",
        "> 5",
        "R&D, AT&T and x&not y",
        "E[X](1-p) and x[i][j]",
        "one\ntwo\nthree",
        "---",
    ],
)
def test_plain_text_is_shown_as_it_was_typed(text):
    assert shown(text, Markup.PLAIN) == text


@pytest.mark.parametrize(
    ("markup", "text", "expected"),
    [
        ("PLAIN", "&mu; &lt; 3 &amp;&amp; &amp;lt;", "μ < 3 && &lt;"),
        ("PLAIN", r"$\frac{{a}}{b}$ and \(x^2\)", "a/b and x²"),
        ("PLAIN", "A **bold** and *slanted* `a<b>c</b>`", "A bold and slanted a<b>c</b>"),
        ("PLAIN", "def f(x):\n    return x * {{2}}", "  def f(x):\n      return x * {{2}}"),
        ("PLAIN", r"rate p {\displaystyle p} here", "rate p here"),
        ("HTML", "a&nbsp;<b>bold (</b>\\(x_1\\)<b>)</b> word", "a bold (x₁) word"),
        ("HTML", "un<b>believ</b>able <i>A* search</i>", "unbelievable A* search"),
        (
            "HTML",
            "<div>one</div><div>two</div><div><br></div><div>three</div>",
            "one\ntwo\n\nthree",
        ),
        ("HTML", "\\(a &lt; b<br>+ c\\) and P(X<a) or P(X>b)", "a < b + c and P(X<a) or P(X>b)"),
        ("HTML", "[$]x^2[/$], [latex]$y_1$[/latex], [$$]z[/$$]", "x², y₁,\n  z"),
        ("HTML", "the n\\(k\\) case", "the nk case"),
        (
            "HTML",
            "x<sup>2</sup>, e<sup>-λt</sup>, H<sub>0</sub>, 4<sup>th</sup>",
            "x², e^(−λt), H₀, 4th",
        ),
        ("HTML", "<ol><li>a<ul><li>b<li>c</ul><li>d</ol>", "1. a\n   • b\n   • c\n2. d"),
        ("HTML", "<pre>if a &lt; b:\n    echo $x $y</pre>", "  if a < b:\n      echo $x $y"),
        ("HTML", "<code>a_b_ *c* &amp;amp;</code> **x**", "a_b_ *c* &amp; **x**"),
        ("HTML", "<style>p{}</style>a<script>b()</script><i style='display:none'>c</i>", "a"),
        (
            "HTML",
            "<math><mfrac><mi>a</mi><mrow><mi>b</mi><mo>+</mo><mn>1</mn></mrow></mfrac></math>",
            "a/(b + 1)",
        ),
        (
            "HTML",
            '<span class="katex"><math>'
            '<annotation encoding="application/x-tex">x^2</annotation></math><i>x2</i></span>',
            "x²",
        ),
        (
            "HTML",
            '<div class="frac"><span>x - m</span><span>/</span><span>s</span></div>',
            "(x - m)/s",
        ),
        ("HTML", "\x1b[2Ja &#27;b", "\ufffd[2Ja b"),
        (
            "MARKDOWN",
            "See [this](https://a.example/b) and [[Note|that]]",
            "See this (https://a.example/b) and that",
        ),
        ("MARKDOWN", "a<br>b &lt;i&gt; `<br>` ==c==", "a\nb <i> <br> c"),
        ("MARKDOWN", "```jinja\n{{ x }} <b>y</b>\n```", "  {{ x }} <b>y</b>"),
        ("MARKDOWN", r"![](https://latex.codecogs.com/gif.latex?\alpha%2B1)", "α + 1"),
    ],
)
def test_markup_is_converted(markup, text, expected):
    assert shown(text, Markup[markup]) == expected


def test_a_table_stays_a_table():
    html = "<table><tr><th>x<th>P(X|Y)<tbody><tr><td>0<td>1/2</table>"
    rows = [line.split() for line in shown(html, Markup.HTML).splitlines()]
    assert (rows[0], rows[-1]) == (["x", "P(X|Y)"], ["0", "1/2"])


def test_escaped_html_loses_no_sign():
    random = Random(0)
    signs = [*"*_{}<>&#~|[]()!=+", "{{", "}}", "**", "&amp;", "ab", "1", " ", " "]
    for _ in range(1500):
        text = " ".join(f"x{''.join(random.choices(signs, k=random.randint(1, 9)))}".split())
        html = text.replace("&", "&amp;").replace("<", "&lt;")
        assert shown(html, Markup.HTML) == text


def test_markdown_that_needs_no_conversion_comes_out_as_if_converted():
    random = Random(0)
    signs = [*"ab1 $^_*{}()]>#-|!=~:.", "  ", "**", "$x$", "data:"]
    texts = ("".join(random.choices(signs, k=random.randint(1, 12))) for _ in range(2_000))
    quick = list(filter(markup._IS_MARKDOWN_ALREADY.fullmatch, texts))
    assert len(quick) > 1_000
    for text in quick:
        assert to_markdown(text, Markup.MARKDOWN) == markup._Converter(Markup.MARKDOWN).convert(
            text
        )
