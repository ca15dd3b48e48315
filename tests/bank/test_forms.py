"""Each answer form, through `show`, `check` and `verify`."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from quizapp.bank.answers.kinds import KINDS
from quizapp.bank.cache import Cache
from quizapp.bank.catalog import Catalog
from quizapp.bank.faults import ProblemError
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.variant import draw
from quizapp.text.render import to_plain
from quizapp.views.entry_json import listing
from quizapp.views.json_values import shown_fields

FORMS = Path(__file__).with_name("forms.yaml")


@pytest.fixture
def forms(run, small_bank):
    assert run("add", FORMS).exit_code == 0


@pytest.fixture
def check(forms, run_json):
    return lambda name, *arguments: run_json("check", f"forms/{name}", *arguments)


@pytest.fixture
def show(forms, run_json):
    return lambda name, *arguments: run_json("show", f"forms/{name}", *arguments)


@pytest.fixture
def problem(write):
    def problem(*lines):
        loaded = ProblemFile(write("- id: a\n  " + "\n  ".join(lines) + "\n"))
        assert loaded.faults == []
        return loaded.problems[0]

    return problem


def test_every_form_verifies(run_json):
    statuses = {report["id"]: report["status"] for report in run_json("verify", FORMS)}
    checked = {name: status for name, status in statuses.items() if status != "unchecked"}
    assert checked == {"forms/formula": "exact", "forms/interval": "known", "forms/parts": "exact"}


def test_the_answer_that_show_gives_is_marked_correct(show, check):
    for name in ("formula", "interval", "select", "card", "parts", "steps", "shortcut"):
        shown = show(name, "--seed", 3)
        assert check(name, shown["answer"], "--seed", 3)["verdict"] == "correct", name
        for noun in ("part", "step"):
            for number, inner in enumerate(shown[f"{noun}s"], 1):
                marked = check(name, inner["answer"], "--seed", 3, f"--{noun}", number)
                assert marked["verdict"] == "correct", (name, noun, number)


def test_a_formula_is_asked_and_shown_in_letters(show):
    shown = show("formula", "--param", "n=4")
    assert "has n red balls" in shown["question"]
    assert "its n + 1 balls" in shown["question"]
    assert (shown["symbols"], shown["answer"], shown["value"]) == (["n"], "n/(n + 1)", 0.8)
    assert shown["solution"] == "It is n/(n + 1)."


def test_a_formula_is_marked_at_every_value_and_not_only_the_drawn_one(check):
    assert check("formula", "1 - 1/(n+1)")["verdict"] == "correct"
    drawn = check("formula", "4/5", "--param", "n=4")
    assert drawn["verdict"] == "wrong"
    assert "n = 1" in drawn["message"]
    trapped = check("formula", "1 - 1/n")
    assert trapped["mistake"] == "blue counted as red"
    assert "There are n + 1 balls" in trapped["message"]


def test_a_formula_is_compared_only_where_the_problem_holds(problem):
    lines = "params: {n: 1..12, k: 1..12, c: [2, 3]}", "where: k <= n", "symbols: [n, k]"
    variant = draw(problem("question: Q", *lines, "answer: c * max(n - k, 0)"), 0)
    c = variant.written["c"]
    assert variant.key.mark(f"{c}(n - k)").verdict == "correct"
    assert variant.key.mark(f"{5 - int(c)}(n - k)").verdict == "wrong"


def test_a_key_in_symbols_may_be_written_as_it_would_be_typed(problem):
    lines = "params: {n: 1..9}", "symbols: [n]", "solution: So {{answer}}."
    trap = "traps: [{answer: 'C(n,2)', why: W, name: pairs}]"
    variant = draw(problem("question: Q", *lines, "answer: n(n+1)/2", trap), 0)
    assert variant.solution == f"So {variant.answer}."
    typed = variant.answer, "1 + 2 + ... + n", "n^2"
    assert [variant.key.mark(each).verdict for each in typed] == ["correct", "correct", "wrong"]
    assert variant.key.mark("n(n-1)/2").mistake == "pairs"


def test_a_constant_does_not_give_away_that_it_is_one(problem):
    key = draw(problem("question: Q", "params: {n: 2..9}", "symbols: n", "answer: 1/2"), 0).key
    assert key.note == "Give a formula in n."
    assert [key.mark(typed).verdict for typed in ("n/(2n)", "1/n")] == ["correct", "wrong"]


@pytest.mark.parametrize(
    ("typed", "verdict", "said"),
    [
        ("[48.04, 51.96]", "correct", ""),
        ("48.04 to 51.96", "correct", ""),
        ("50 ± 1.96", "correct", ""),
        ("48 to 52", "correct", "Two is near enough."),
        ("49 to 51", "wrong", "only 68%"),
        ("50 ± 2.58", "wrong", "width"),
        ("60 ± 1.96", "wrong", "centre"),
    ],
)
def test_an_interval(check, typed, verdict, said):
    marked = check("interval", typed)
    assert marked["verdict"] == verdict
    assert said in (marked["message"] or "")


def test_an_interval_is_shown_to_the_places_of_its_margin(problem):
    key = draw(problem("question: Q", "answer: 100000 ± sqrt(2)/100"), 0).key
    assert key.answer == "[99999.98586, 100000.0141]"
    assert key.mark(key.answer).verdict == "correct"


@pytest.mark.parametrize(
    ("answer", "model", "status"),
    [
        ("[6, 95]", ["model: return die(100)", "level: 90%"], "exact"),
        ("[5, 94]", ["model: return die(100)", "level: 90%"], "disagrees"),
        ("[6, 96]", ["model: return die(100)", "level: 90%"], "disagrees"),
        ("[7/2, 9/2]", ["model: return die(6), die(8)"], "exact"),
        ("[7/2, 5]", ["model: return die(6), die(8)"], "disagrees"),
    ],
)
def test_a_model_checks_both_ends_of_an_interval(run_json, write, answer, model, status):
    path = write("\n  ".join(["- id: a", "question: Q", f"answer: {answer}", *model]))
    assert run_json("verify", path)[0]["status"] == status


def test_a_selection_says_what_was_missed_and_what_was_wrong(show, check):
    letter = {option["text"]: option["letter"] for option in show("select")["options"]}
    two, three, four = letter["Two"], letter["Three"], letter["Four"]
    for typed in (three + two, f"{two.lower()}, {three.lower()}", f"({two}) and ({three})"):
        assert check("select", typed)["verdict"] == "correct"
    marked = check("select", f"{three} {four}")
    assert (marked["verdict"], marked["mistake"]) == ("wrong", "square taken for prime")
    assert f"Missed: {two}. Two. It is the even one." in marked["message"]
    assert f"Wrong: {four}. Four. It is a square." in marked["message"]
    verdicts = [check("select", typed)["verdict"] for typed in (two, "all", "none", "E", "")]
    assert verdicts == ["wrong", "wrong", "wrong", "unreadable", "unreadable"]


def test_selecting_nothing_is_none_of_the_above(problem):
    options = "options: [P, Q, {text: None of the above, right: true}]"
    key = draw(problem("question: Q", "kind: select", options), 0).key
    assert [key.mark(typed).verdict for typed in ("none", "C", "A")] == [
        "correct",
        "correct",
        "wrong",
    ]


@pytest.mark.parametrize(
    ("options", "orders"),
    [
        ("P, Q, R, None of the above", 6),
        ("P, Q, All of the above, R, S", 4),
        ("P, Q, R, None of these", 6),
        ("P, Q, R, S, Both A and B", 2),
        ("P, Q, R, S, (a) and (c) only", 2),
        ("P, Q, R, The same as option B", 2),
        ("P, Q, {text: R, fixed: true}", 2),
        ("P, Q, A and B are independent", 6),
        ("P, Q, Any value above 3", 6),
    ],
)
def test_options_move_only_where_their_meaning_holds(problem, options, orders):
    choice = problem("question: Q", f"options: [{{text: P, right: true}}{options[1:]}]")
    seen = {tuple(o.text for o in draw(choice, seed).key.options) for seed in range(60)}
    assert len(seen) == orders
    assert tuple(option["text"] for option in choice.spec["options"]) in seen


def test_a_card_is_marked_by_the_learner(check):
    verdicts = [check("card", typed)["verdict"] for typed in ("y", "Mostly", "no", "0.05")]
    assert verdicts == ["correct", "correct", "wrong", "unreadable"]


def test_parts_share_one_draw_and_are_marked_apart(show, check, run):
    first, _, last = show("parts", "--param", "n=3")["parts"]
    assert (first["answer"], first["value"]) == ("1/8", 0.125)
    assert first["solution"] == "Halve it 3 times to get 1/8."
    assert last["question"].startswith("With n tosses")
    assert check("parts", "7/8", "--param", "n=3", "--part", 1)["mistake"] == "complement given"
    whole = check("parts", "7/8; It does not; n/2", "--param", "n=3")
    assert (whole["verdict"], whole["mistake"]) == ("close", "complement given")
    assert whole["message"].startswith("2 of 3 parts right.")
    assert check("parts", "7/8; It does; n/2", "--param", "n=3")["verdict"] == "wrong"
    assert check("parts", "1/8")["verdict"] == "unreadable"
    assert "has 3 parts" in run("check", "forms/parts", "1", "--part", 4).output
    assert "has no parts" in run("check", "forms/card", "y", "--part", 1).output


def test_the_question_alone_gives_nothing_away(show):
    assert "answer" not in show("parts", "--question-only")["parts"][0]
    assert "steps" not in show("steps", "--question-only")


def test_steps_and_the_general_result_are_shown(show, run):
    shown = show("steps", "--param", "rolls=2")
    steps = [(step["answer"], step["why"], step["topic"]) for step in shown["steps"]]
    assert steps == [
        ("25/36", "They multiply.", "independence"),
        ("11/36", "It is the rest, 11/36.", None),
    ]
    assert shown["general"] in run("show", "forms/steps").output


def test_a_step_keeps_the_problems_symbols(problem):
    steps = "steps: [{question: 'Of {{n}}?', answer: 1/3}, {question: All, answer: n/3}]"
    asked = problem("question: Q", "params: {n: 1..9}", "symbols: [n]", "answer: n/3", steps)
    first, last = draw(asked, 0).steps
    assert (first.question, first.key.mark("0.333").verdict) == ("Of n?", "correct")
    assert last.answer == "n/3"


def test_a_shortcut_is_accepted_with_its_reason(check, show):
    verdicts = {typed: check("shortcut", typed) for typed in ("7850", "8000", "9000")}
    assert [each["verdict"] for each in verdicts.values()] == ["correct", "correct", "wrong"]
    assert verdicts["8000"]["message"] == "That is the rule of 16."
    assert show("shortcut")["unit"] == "users per arm"


def test_a_unit_is_taken_from_the_answer(problem):
    key = draw(problem("question: How long?", "answer: 250 ms"), 0).key
    assert key.in_full == "250 ms"
    assert [key.mark(typed).verdict for typed in ("250", "0.25 s")] == ["correct", "correct"]
    assert key.mark("250 s").verdict != "correct"


def test_without_a_calculator_arithmetic_is_refused(problem):
    key = draw(problem("question: Q", "answer: 42"), 0).without_calculator().key
    assert [key.mark(typed).verdict for typed in ("42", "6*7")] == ["correct", "unreadable"]
    assert not key.input.preview("6*7").is_readable


def test_defaults_tags_and_drafts_are_listed(forms, run_json, run):
    listed = {each["id"]: each for each in run_json("list", "--set", "forms")}
    card = listed["forms/card"]
    assert (card["tags"], card["source"]) == (["sample", "definitions"], "A phone screen")
    assert (card["archetype"], card["difficulty"]) == ("puzzle", 2)
    assert [name for name, each in listed.items() if each["draft"]] == ["forms/draft"]
    assert listed["forms/parts"]["par_seconds"] == 2 * card["par_seconds"]
    formulas = [each["id"] for each in run_json("list", "--set", "forms", "--kind", "formula")]
    assert formulas == ["forms/formula", "forms/parts"]
    assert "could not solve" in run("show", "forms/draft").output


@pytest.mark.parametrize(
    ("template", "rows"),
    [
        ('[["Day", day], ["Sales", sales]]:table', ["Day Mon Tue", "Sales 12 2.5"]),
        ('[["Day", day], ["Sales", sales]]:columns .1f', ["Day Sales", "Mon 12.0", "Tue 2.5"]),
        ("sales:table", ["1 2", "12 2.5"]),
    ],
)
def test_a_table_is_built_from_lists(problem, template, rows):
    data = "cases: [{day: [Mon, Tue], sales: [12, 2.5]}]"
    asked = problem(data, "answer: 1", "question: |", f"  See {{{{{template}}}}} Then?")
    lines = [" ".join(line.split()) for line in to_plain(draw(asked, 0).question).splitlines()]
    assert [line for line in lines if line.strip("- ")] == ["See", *rows, "Then?"]


N = "params: {n: 1..9}"
TWO = "- {question: Q, answer: 1}"


@pytest.mark.parametrize(
    ("lines", "line", "said"),
    [
        (["answer: The mean if the data are normal"], 3, "kind: card"),
        ([N, "answer: It grows with n"], 4, "kind: card"),
        (["answer: Paris"], 3, "kind: card"),
        (["kind: card", "answer: It is box #1 of two"], 4, "comment"),
        (["kind: card", "answer: [a, b]"], 4, "not a list"),
        (["kind: formula", "answer: 1"], 3, "symbols: [n]"),
        (["symbols: [n]", "answer: n"], 3, "not a parameter"),
        ([N, "let: {m: n}", "symbols: [m]", "answer: m"], 5, "number in `params`"),
        (["params: {n: 2..4}", "symbols: [n]", "answer: n"], 4, "too few values"),
        ([N, "where: n > 7", "symbols: [n]", "answer: n"], 5, "too few values"),
        ([N, "symbols: [n]", "answer: 1 / (n - 9)"], 5, "n=9"),
        ([N, "symbols: [n]", "answer: 1/2n"], 5, "two readings"),
        ([N, "symbols: [n]", "answer: chi2_cdf(n, 3)"], 5, "as mathematics"),
        ([N, "symbols: [n]", "answer: 2*n", "traps: [{answer: n + n, why: W}]"], 6, "always"),
        ([N, "symbols: [n]", "answer: [n, n + 1]"], 5, "cannot be in symbols"),
        (["kind: interval", "answer: 3"], 4, "two ends"),
        (["answer: [max(1, 2), 3]"], 3, "Quote a formula"),
        (["answer: [3, 1]"], 3, "not below"),
        (["answer: [1, 3]", "model: return die()"], 4, "level: 95%"),
        (["answer: [1, 3]", "model: return die()", "level: 95"], 5, "between 0 and 1"),
        (["answer: [1, 3]", "level: 95%"], 4, "needs a `model`"),
        (["kind: number", "answer: [1, 3]"], 4, "kind: interval"),
        (["answer: 1", "traps: [{answer: 2, why: W}]", "accept: [{answer: 2, why: W}]"], 5, "also"),
        (["options: [{text: P, right: true}, {text: Q, right: true}]"], 3, "kind: select"),
        (["options: [P, {text: No, not yet, right: true}]"], 3, "in quotes"),
        (["kind: select", "options: [P, Q]"], 4, "no option is marked right"),
        (["parts:", TWO], 3, "two or more"),
        (["answer: 1", "parts:", TWO, TWO], 3, "into one of the `parts`"),
        (["parts:", TWO, "- {question: Q}"], 5, "`answer` is missing"),
        (["parts:", TWO, "- {question: Q, anwser: 1}"], 5, "Did you mean `answer`"),
        (
            ["parts:", TWO, "- {question: Q, answer: 1, traps: [{answer: 2}]}"],
            5,
            "`why` is missing",
        ),
        (["parts:", TWO, "- Just text"], 3, "- question:"),
        (["parts:", TWO, "- question: Q", "  answer: 1", "  model: return y"], 7, "`y`"),
        ([N, "answer: n", "steps:", "- {question: Q, answer: 'min(n, 8)'}"], 6, "n=9"),
        ([N, "answer: n", "steps:", "- {question: Q, points: [P]}"], 6, "not numeric"),
        ([N, "answer: 1", "steps:", "- {question: Q, answer: 1/(n-5)}", TWO], 6, "n=5"),
        (["answer: 1", "solution: So {{3:table}}"], 4, "needs a list"),
        (["answer: 1", "solution: So {{[[1, 2], [3]]:table}}"], 4, "differ in length"),
    ],
)
def test_a_fault_has_its_line_and_a_remedy(run_json, write, lines, line, said):
    [report] = run_json("verify", write("\n  ".join(["- id: a", "question: Q", *lines]) + "\n"))
    assert report["status"] == "invalid"
    assert [fault["line"] for fault in report["faults"]] == [line]
    assert said in report["message"]
    assert report["faults"][0]["remedy"]


def test_a_wrong_key_in_any_part_disagrees(run_json, write):
    text = FORMS.read_text(encoding="utf-8").replace("answer: 1 / 2^n", "answer: 1 / 3^n")
    [report] = [each for each in run_json("verify", write(text)) if each["faults"]]
    assert (report["id"], report["status"]) == ("forms/parts", "disagrees")
    assert report["faults"][0]["excerpt"] == "answer: 1 / 3^n"


def test_a_fault_in_the_defaults_is_reported_once(run_json, write):
    text = FORMS.read_text(encoding="utf-8").replace("difficulty: 2", "dificulty: 2")
    [fault] = [fault for report in run_json("verify", write(text)) for fault in report["faults"]]
    assert (fault["line"], fault["remedy"]) == (5, "Did you mean `difficulty`?")


def test_no_mix_of_keys_crashes_loading_drawing_or_marking(write):
    keys = [
        *(f"kind: {kind}" for kind in KINDS),
        *(
            f"answer: {each}"
            for each in ("n", "2n", "3", "[1, n + 1]", "[]", "n ± 1", "Some words")
        ),
        *("symbols: [n]", "symbols: []", "unit: ms", "unit: '{{n}} a day'", "draft: true"),
        *("options: [P, {text: Q, right: n > 2}]", "options: [Both A and I, R]", "points: P"),
        *("model: return die(n)", "model: return n, die()", "level: 90%", "tolerance: 1%"),
        *("known: [{params: {n: 1}, answer: 1}]", "known: [{answer: [1, 2]}]", "where: n > 1"),
        *("traps: [{answer: answer, why: W}]", "accept: [{answer: [0, n], why: W}]"),
        *("accept: [{answer: 2 * n, why: W}]", "general: '{{answer}}'", "hints: '{{[n]:table}}'"),
        "parts: [{question: Q, answer: n}, {question: Q, kind: card, answer: n}]",
        "steps: [{question: Q, answer: n}]",
    ]
    random = Random(1)
    mixes = ({key.partition(":")[0]: key for key in random.sample(keys, 4)} for _ in range(800))
    text = "".join(
        "\n  ".join([f"- id: p{at}", "question: Q", "params: {n: 1..9}", *mix.values()]) + "\n"
        for at, mix in enumerate(mixes)
    )
    loaded, drawn = ProblemFile(write(text)), 0
    catalog = Catalog([loaded.path], loaded=[loaded])
    rows = listing(catalog.entries.values(), catalog, Cache(loaded.path.with_name("cache")))
    assert len(rows) == len(loaded.problems)
    for each in loaded.problems:
        with suppress(ProblemError):
            variant = draw(each, 0)
            shown_fields(variant, with_answers=True)
            if not each.entry.is_draft:
                right = "all" if variant.task.facts.is_self_marked else variant.answer
                assert variant.key.mark(right).verdict == "correct", each.spec
            drawn += 1
    assert drawn > 40
