"""`lesson`, `reference` and `list --search`, on the built-in bank."""

import json
from statistics import NormalDist

import pytest
from scipy import stats

from quizapp.bank.reference import PAGES


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """Shared, so that the bank is parsed once."""
    return tmp_path_factory.mktemp("home")


def test_topics_follow_their_prerequisites_and_hold_every_problem(run_json):
    topics, seen = run_json("lesson"), set()
    for topic in topics:
        assert set(topic["needs"]) <= seen
        seen.add(topic["name"])
    assert sum(topic["problems"] for topic in topics) == len(run_json("list"))
    assert "ml" in next(topic for topic in topics if topic["name"] == "power")["core_for"]


@pytest.mark.parametrize("name", ["power", "MDE", "Power and sample size"])
def test_a_lesson_is_found_by_any_name(run, name):
    assert "25,600 an arm" in run("lesson", *name.split()).stdout


def test_a_lessons_json_has_its_terms_and_questions(run_json):
    lesson = run_json("lesson", "power")
    assert lesson["sections"][0]["heading"] == "The idea"
    assert ["MDE"] in [term["other_names"] for term in lesson["terms"]]
    assert all(question["answer"] for question in lesson["questions"])


def test_quick_questions_can_be_asked_and_are_not_recorded(run, run_json):
    number, choice = (each["answer"] for each in run_json("lesson", "power")["questions"])
    typed = f"((\n{number}\n{'B' if choice == 'A' else 'A'}\n"
    said = run("lesson", "power", "--ask", typed=typed).stdout.partition("Quick question 1")[2]
    assert said.index("Unreadable") < said.index("Correct.") < said.index("Wrong.")
    assert run_json("stats")["answers"] == 0


def test_a_pattern_has_a_page_too(run):
    assert "optimal-stopping" in run("lesson", "first step").stdout


@pytest.mark.parametrize(("name", "hint"), [("games", "`kelly-betting`"), ("powr", "`power`?")])
def test_another_name_gets_a_hint(run, name, hint):
    result = run("lesson", name)
    assert (result.exit_code, hint in result.stderr) == (1, True)


RELEASED = {
    "bayes": "screening-positive",
    "games": "die-with-one-reroll",
    "ml": "log-loss-of-the-best-constant",
    "testing": "blind-taste-p-value",
}
OTHERS = """ab-testing bayesian causal conditioning counting distributions estimation expectation
geometry intervals joint limits markov martingales order-statistics poisson puzzles random-variables
regression sampling"""


@pytest.mark.parametrize("topic", [*RELEASED, *OTHERS.split()])
def test_a_released_topic_still_finds_problems(run, topic):
    result = run("list", "--topic", topic)
    assert f"core/{RELEASED.get(topic, '')}" in result.stdout
    assert f"`{topic}`" in result.stderr or topic not in RELEASED


def test_a_topic_that_kept_its_name_says_where_the_rest_went(run):
    assert "`power`" in run("list", "--topic", "ab-testing").stderr


@pytest.mark.parametrize(
    ("query", "topic"),
    [
        ("random walk", "random-walks"),
        ("optimal stopping", "optimal-stopping"),
        ("CUPED", "variance-reduction"),
        ("SRM", "chi-squared-tests"),
        ("MDE", "power"),
        ("polyas urn", "branching-processes"),
        ("continuation value", "optimal-stopping"),
    ],
)
def test_search_puts_the_topic_first(run_json, query, topic):
    assert topic in [each["topic"] for each in run_json("list", "--search", query)[:3]]


def test_search_obeys_filters_and_names_lessons(run, run_json):
    found = run_json("list", "--search", "MDE", "--difficulty", 2)
    assert {each["difficulty"] for each in found} == {2}
    assert "quizapp lesson power" in run("list", "--search", "MDE").stderr
    assert run("list", "--search", "zzzz").stdout == "No problem matches.\n"


@pytest.mark.parametrize("page", PAGES)
def test_each_page_of_the_reference_is_free_of_markup(run, page):
    text = run("reference", page).stdout
    assert len(text) > 1000
    assert not any(markup in text for markup in ("\\", "{{", "**", "has a fault"))


def rows(run, page):
    lines = map(str.split, run("reference", page).stdout.splitlines())
    return {line[0]: line[1:] for line in lines if line}


def test_the_tables_match_published_values(run):
    normal = rows(run, "z")
    for hundredths in range(350):
        cell = normal[f"{hundredths // 10 / 10}"][hundredths % 10]
        assert float(cell) == round(NormalDist().cdf(hundredths / 100), 4)
    assert rows(run, "t")["10"] == ["1.372", "1.812", "2.228", "2.764", "3.169", "4.587"]
    chi_squared = ["3.247", "3.940", "15.987", "18.307", "20.483", "23.209", "29.588"]
    assert rows(run, "chi2")["10"] == chi_squared


@pytest.mark.parametrize(("page", "law", "count"), [("t", stats.t, 37), ("chi2", stats.chi2, 36)])
def test_every_critical_value_is_right(run, page, law, count):
    table = rows(run, page)
    tails = [float(heading.rstrip("%")) / 100 for heading in table["df"]]
    cells = {df: row for df, row in table.items() if df.isdigit() or df == "∞"}
    assert len(cells) == count
    for df, row in cells.items():
        assert row == [f"{value:.3f}" for value in law.isf(tails, float(df.replace("∞", "inf")))]


def test_the_normal_critical_values_are_those_of_t_in_the_limit(run):
    lines = map(str.split, run("reference", "z").stdout.splitlines())
    assert ["z", *rows(run, "t")["∞"]] in lines


def test_the_reference_is_searched(run, run_json):
    assert run_json("reference", "mde")[0]["heading"] == "Minimum detectable effect (MDE)"
    assert run("reference", "zzzz").exit_code == 1


@pytest.mark.parametrize(("command", "shown"), [("practice", 1), ("mock", 0)])
def test_the_reference_is_at_hand_outside_mocks(run, command, shown):
    lines = run(command, "--jsonl", typed="reference t\n").stdout.splitlines()
    replies = [each for each in map(json.loads, lines) if "12.706" in each["text"]]
    assert [(each["event"], each["waits"]) for each in replies] == [("reference", True)] * shown
