"""CSV, TSV, JSON and YAML."""

import json

import pytest

TWO = [("Mean, roughly?", "The centre"), ("Café mode?", 'The "top" one')]
CSV = '"Mean, roughly?",The centre\nCafé mode?,"The ""top"" one"\n'
OBJECTS = [{"front": q, "back": a} for q, a in TWO]


def rows(separator):
    return "".join(f"{q}{separator}{a}\n" for q, a in TWO)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", CSV),
        ("a.csv", f"Question,Answer\n{CSV}\n,\n"),
        ("a.csv", f"My cards,\n\nTerm,Definition\n{CSV}"),
        ("a.csv", f"\ufeffFront,Back\n{CSV}".replace("\n", "\r\n").encode()),
        ("a.csv", rows(";")),
        ("a.csv", "sep=|\n" + rows("|")),
        ("a.csv", "".join(f"{n},{row}\n" for n, row in enumerate(CSV.splitlines(), 1))),
        ("a.csv", "answer;id;question\n" + "".join(f"{a};7;{q}\n" for q, a in TWO)),
        ("a.csv", f"```csv\n{CSV}```\n"),
        ("a.jsonl", "// Mine\n" + "".join(f"{json.dumps(each)},\n" for each in OBJECTS)),
        ("a.tsv", rows("\t")),
        ("a.txt", rows("\t").encode("utf-16")),
        ("a.txt", rows(" - ")),
        ("a.txt", rows("###")),
        ("a.txt", rows("; ")),
        ("a.json", json.dumps(OBJECTS)),
        ("a.json", json.dumps({"name": "Deck", "description": "x", "cards": OBJECTS}, indent="\t")),
        ("a.json", json.dumps(dict(TWO))),
        ("a.json", json.dumps(TWO)),
        ("a.json", json.dumps({"notes": [{"fields": list(pair)} for pair in TWO]})),
        ("a.json", json.dumps([{"fields": {"Front": q, "Back": a}} for q, a in TWO])),
        ("a.json", json.dumps(OBJECTS, ensure_ascii=False).replace("}]", "},]")),
        ("a.jsonl", "\n".join(map(json.dumps, OBJECTS))),
        ("a.yaml", "".join(f"- q: {q}\n  a: {a}\n" for q, a in TWO)),
        ("a.yaml", "".join(f"- id: x{len(q)}\n  question: {q}\n  answer: {a}\n" for q, a in TWO)),
        (
            "a.yml",
            "Basics:\n  -" + "   ".join(f" question: {q}\n    answer: {a}\n" for q, a in TWO),
        ),
    ],
)
def test_each_way_to_save_two_cards(add, name, content):
    added = add(name, content)
    assert (added.pairs, added.skipped) == (TWO, [])


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", "question,A,B,C,correct\nEven?,One,Two,Three,b\n"),
        ("a.csv", "Even?,One,Two,Three,B\n"),
        ("a.csv", "Question,Option 1,Option 2,Answer\nEven?,One,Two,Two\n"),
        ("a.csv", "question,choice_a,choice_b,answer\nEven?,A) One,B) Two,B) Two\n"),
        ("a.csv", "question,options,answer\nEven?,One|Two,2\n"),
        ("a.csv", "question,correct,wrong1,wrong2\nEven?,Two,One,Three\n"),
        ("a.json", '[{"question": "Even?", "choices": ["One", "Two"], "answer_index": 1}]'),
        ("a.json", '[{"question": "Even?", "answers": ["Two", "One"], "correct": 0}]'),
        ("a.json", '[{"question": "Even?", "options": {"a": "One", "b": "Two"}, "answer": "B"}]'),
        (
            "a.json",
            '[{"question": "Even?", "correct_answer": "Two", "incorrect_answers": ["One"]}]',
        ),
        ("a.yaml", "- text: Even?\n  answers: [{text: One}, {text: Two, isCorrect: true}]\n"),
    ],
)
def test_each_way_to_give_the_right_option(add, name, content):
    assert add(name, content).pairs == [("Even?", ["Two"])]


def test_a_key_with_two_readings_is_never_guessed(add):
    content = "question,a,b,c,answer\nEven?,One,Two,Three,2\n"
    assert "--key" in add("a.csv", content).skipped[0][1]
    assert add("a.csv", content, "--key", "1").pairs == [("Even?", ["Two"])]
    assert add("a.csv", content + "Big?,One,Two,Three,3\n").pairs[0] == ("Even?", ["Two"])


def test_options_that_are_letters_are_read_as_the_file_reads_them(add):
    content = "question,a,b,c,answer\nDonor?,A,B,O,O\nSecond?,B,A,AB,A\nBoth?,A,B,AB,AB\n"
    assert [right for _, right in add("a.csv", content).pairs] == [["O"], ["A"], ["AB"]]


def test_several_right_options_make_a_selection(add):
    added = add("a.csv", 'question,a,b,c,answer\nOdd?,One,Two,Three,"A, C"\nBad?,x,y,z,D\n')
    assert (added.pairs, added.entries[0].kind) == ([("Odd?", ["One", "Three"])], "select")
    assert added.skipped == [(3, "its key names none of its options")]


def test_a_ragged_row_or_a_stray_quote_costs_only_itself(add):
    added = add("a.csv", 'q,a\nOne?,x, y, z\n"Risk" means?,Loss\n"Open?,Yes\nLast?,"a\nb"\n')
    assert added.pairs == [('"Risk" means?', "Loss"), ('"Open?', "Yes"), ("Last?", "a\nb")]
    assert [line for line, _ in added.skipped] == [2]


@pytest.mark.parametrize(
    ("name", "content", "option", "value"),
    [
        ("a.csv", "x,Why?,y,Because\nz,How?,w,So\n", "--columns", "-,question,-,answer"),
        ("a.txt", "Why? IS Because\nHow? IS So\n", "--separator", " IS "),
        ("a.csv", "Ask,Rank,Say\nWhy?,1,Because\nHow?,2,So\n", "--columns", "question,-,answer"),
        ("a.dat", "Why?,Because\nHow?,So\n", "--format", "csv"),
    ],
)
def test_an_ambiguous_file_names_the_option_that_settles_it(add, name, content, option, value):
    assert option in add(name, content).error
    assert add(name, content, option, value).pairs == [("Why?", "Because"), ("How?", "So")]


@pytest.mark.parametrize(("word", "encoding"), [("café", "cp1252"), ("мода", "cp1251")])
def test_a_legacy_encoding_is_never_guessed(add, word, encoding):
    content = f"Why?,{word}\n".encode(encoding)
    assert "--encoding" in add("a.csv", content).error
    assert add("a.csv", content, "--encoding", encoding).pairs == [("Why?", word)]


def test_other_encodings_and_row_separators_can_be_named(add):
    content = "мода=частое;медиана=середина".encode("cp1251")
    added = add(
        "a.txt", content, "--encoding", "cp1251", "--separator", "=", "--row-separator", ";"
    )
    assert added.pairs == [("мода", "частое"), ("медиана", "середина")]


def test_ankis_text_export(add):
    added = add(
        "notes.txt",
        "#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#deck column:3\n"
        "#tags column:6\n"
        '"a#1"\tBasic (and reversed card)\tMaths::Stats\tsd\t<b>root</b> of var\tx y\n'
        "b2\tCloze\tDefault\t{{c1::\\(\\frac{1}{2}\\)}} of {{c2::it::what}}\tMore\t\n",
    )
    assert added.pairs == [
        ("sd", "root of var"),
        ("root of var", "sd"),
        ("[…] of it", "1/2 of it\n\nMore"),
        ("1/2 of [what…]", "1/2 of it\n\nMore"),
    ]
    assert added.entries[0].own_tags == ("Maths", "Stats", "x", "y")


def test_the_other_keys_are_kept_and_faults_have_their_lines(add):
    added = add(
        "a.json",
        r"""
        [{"id": "Half-1", "question": "Is $\frac{1}{2}$ 😀?", "answer": "No", "hint": "Think",
          "explanation": "So.", "difficulty": "hard", "topic": "Ratios", "source": "A book"},
         {"question": "Open?", "answer": null},
         {"note": "stray"}]
        """,
    )
    entry, variant = added.entries[0], added.variants[0]
    assert added.pairs == [("Is 1/2 😀?", "No"), ("Open?", None)]
    assert (entry.name, entry.difficulty, entry.source) == ("half-1", 4, "A book")
    assert (entry.own_tags, variant.hints, variant.solution) == (("Ratios",), ("Think",), "So.")
    assert added.skipped == [(4, "it has no question")]


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        ("1/6", "0.1667", "1/5"),
        ("0.167", "1/6", "0.168"),
        ("0.25", "1/4", "0.254"),
        ("95%", "0.95", "0.9"),
        ("1822", "1822", "1820"),
        ("$-\\frac{1}{2}$.", "-0.5", "0.5"),
        ("1,000,000", "10^6", "1"),
    ],
)
def test_an_answer_that_is_wholly_a_number_is_marked_as_one(add, answer, right, wrong):
    [variant] = add("a.tsv", f"How much?\t{answer}\n").variants
    assert variant.key.mark(right).verdict == "correct"
    assert variant.key.mark(wrong).verdict != "correct"


def test_a_glossary_keeps_what_yaml_would_take_for_a_comment(add):
    added = add("a.yaml", "n: the # of trials\nk: see rule #2\np: a chance  # check this\n")
    assert added.pairs == [("n", "the # of trials"), ("k", "see rule #2"), ("p", "a chance")]


def test_no_key_is_mined_from_anything_else(add):
    answers = ["1,234", "0,5", "7. (Check.)", "About 3", "80/20", "007", "1/0", "3-4", "e", "1.2.3"]
    added = add("a.tsv", "".join(f"Q{n}?\t{answer}\n" for n, answer in enumerate(answers)))
    assert [entry.kind for entry in added.entries] == ["card"] * len(answers)
