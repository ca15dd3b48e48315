"""GIFT and Moodle XML."""

import pytest


@pytest.mark.parametrize(
    ("gift", "question", "answer"),
    [
        ("Even?{~One =Two ~%50%Half}", "Even?", ["Two"]),
        ("Odd?{~%50%One ~%-100%Two ~%50%Three}", "Odd?", ["One", "Three"]),
        ("::T:: A mean is {~never =often} used.", "A mean is […] used.", ["often"]),
        ("Dice have six sides.{TRUE#No.#Yes.}", "Dice have six sides.", ["True"]),
        ("Coins have three.{F}", "Coins have three.", ["False"]),
        ("Name it.{=mode =%100%peak =%0%mean}", "Name it.", "mode, or peak"),
        ("How many?{#=%0%5 =9 =%50%8:1}", "How many?", "9"),
        (r"Is \{a\} \= b\: c?{=x \~ y ~z\#}", "Is {a} = b: c?", ["x ~ y"]),
        (r"Is \(\frac{1}{2} = p\)?{=Yes ~No}", "Is 1/2 = p?", ["Yes"]),
        ("[html]<p>A &amp; B?</p>{=<b>x</b> ~y}", "A & B?", ["x"]),
        ("Discuss.{}", "Discuss.", None),
    ],
)
def test_gift(add, gift, question, answer):
    assert add("quiz.txt", f"// A comment\n{gift}\n").pairs == [(question, answer)]


def test_gift_keeps_tolerances_feedback_and_categories(add):
    added = add(
        "quiz.gift",
        """
        $CATEGORY: $course$/top/Normal

        z?{#1.95..1.97####From the table.}

        Roots?{#=2 =-2 =%0%4#That is the square.}

        Pair them.{=mean -> centre =sd -> spread}

        Just a remark.
        """,
    )
    z, roots, pairs = added.variants
    verdicts = [z.key.mark(typed).verdict == "correct" for typed in ("1.951", "1.969", "1.98")]
    assert (verdicts, z.solution) == ([True, True, False], "From the table.")
    assert roots.key.mark("-2").verdict == "correct"
    assert roots.key.mark("4").message == "That is the square."
    assert "sd → spread" in pairs.answer
    assert added.entries[0].own_tags == ("Normal",)
    assert added.skipped == [(9, "it is a description, not a question")]


def question(kind, text, *answers, extra=""):
    listed = "".join(f'<answer fraction="{f}"><text>{t}</text></answer>' for f, t in answers)
    wording = f'<questiontext format="html"><text><![CDATA[{text}]]></text></questiontext>'
    return f'<question type="{kind}">{wording}{listed}{extra}</question>\n'


def test_moodle_xml(add):
    within = '<answer fraction="100"><text>2.5</text><tolerance>0.1</tolerance></answer>'
    questions = [
        question("truefalse", "Fair?", (0, "true"), (100, "false")),
        question("multichoice", "One?", (50, "half"), (100, "all")),
        question(
            "multichoice", "Two?", (50, "a"), (50, "b"), (-50, "c"), extra="<single>0</single>"
        ),
        question("numerical", "<p>Mean?</p>", (0, "*"), extra=within),
        question("shortanswer", "Name?", (100, "Bayes"), (0, "*")),
        question("cloze", "It is {1:MC:odd~=even#Yes} and {1:NM:=4:0.5}."),
        question("essay", "Why?", extra="<graderinfo><text>Because.</text></graderinfo>"),
        question("calculated", "{a} + 1?", (100, "{a}+1")),
        question("shortanswer", 'This? <img src="@@PLUGINFILE@@/a.png">', (100, "x")),
    ]
    added = add("quiz.xml", f'<?xml version="1.0"?>\n<quiz>\n{"".join(questions)}</quiz>')
    assert added.pairs == [
        ("Fair?", ["False"]),
        ("One?", ["all"]),
        ("Two?", ["a", "b"]),
        ("Mean?", "5/2"),
        ("Name?", "Bayes"),
        ("It is [even / odd …] and […].", "It is even and 4 ± 0.5."),
        ("Why?", "Because."),
    ]
    assert added.variants[3].key.mark("2.59").verdict == "correct"
    assert [line for line, _ in added.skipped] == [10, 11]


@pytest.mark.parametrize(
    ("xml", "cause"),
    [
        ('<!DOCTYPE quiz [<!ENTITY a "b">]><quiz>&a;</quiz>', "entities"),
        ("<quiz><question></quiz>", "line 1"),
        ("<html></html>", "not Moodle XML"),
    ],
)
def test_other_xml_is_refused_by_name(add, xml, cause):
    assert cause in add("quiz.xml", xml).error
