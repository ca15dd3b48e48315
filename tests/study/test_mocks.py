"""Mocks are shaped like the role's round, and adapt to the learner."""

import json

import pytest

from quizapp.bank.answers.inputs import Reveal
from quizapp.bank.catalog import Catalog
from quizapp.study.learner import Learner
from quizapp.study.sittings.mocks.mock import Mock, Setup
from quizapp.study.sittings.mocks.rounds import is_game

SET = """
- {id: sum, topic: sums, difficulty: 2, question: 'Add 1/6 and 1/3.', answer: 1/2, hints: [Sixths.]}
- {id: other, topic: products, difficulty: 3, question: 'Double 21.', answer: 42}
"""


@pytest.fixture(scope="module")
def catalog(tmp_path_factory):
    return Catalog.installed(tmp_path_factory.mktemp("empty"))


@pytest.fixture
def learner(home, clock, catalog):
    with Learner(home, clock, catalog) as learner:
        yield learner


def sit(mock, knows):
    """The problems asked, each answered wholly right or not at all."""
    asked = {}
    mock.next()
    while turn := mock.turn:
        is_known = asked.setdefault(turn.entry, knows(len(asked)))
        mock.learner.now.wait(seconds=20)
        if not is_known:
            mock.skip()
        elif isinstance(turn.input, Reveal):
            turn.reveal()
            mock.submit("y" if turn.asked.task.kind == "card" else "all")
        else:
            assert mock.submit(turn.asked.answer) is None
    return list(asked)


@pytest.mark.parametrize("seed", range(4))
def test_it_climbs_while_the_learner_is_right_and_eases_after_misses(learner, seed):
    right = sit(Mock.begin(learner, Setup(45, "quant", seed)), lambda _: True)
    wrong = sit(Mock.begin(learner, Setup(45, "quant", seed)), lambda _: False)
    assert right[0].difficulty <= 3
    assert right[-1].difficulty == 5
    assert wrong[-1].difficulty <= 2
    assert set(right).isdisjoint(wrong)


@pytest.mark.parametrize("seed", range(4))
def test_a_quant_climbs_a_ladder_and_plays_a_game(learner, seed):
    _, foot, twist, top, *rest = sit(Mock.begin(learner, Setup(30, "quant", seed)), lambda _: True)
    assert (foot.follow_up, twist.follow_up) == (twist.id, top.id)
    assert top.symbols or is_game(top)
    assert any(map(is_game, rest))


def test_a_ladder_is_left_after_a_miss(learner):
    _, foot, following, *_ = sit(Mock.begin(learner, Setup(30, "quant", 0)), lambda at: at != 1)
    assert foot.follow_up not in (None, following.id)


def test_a_resumed_mock_asks_what_it_was_asking(learner):
    mock = Mock.begin(learner, Setup(30, "ml", 0))
    mock.next()
    mock.submit(mock.turn.variant.answer)
    mock.skip()
    assert Mock.unfinished(learner).next().variant.as_asked == mock.turn.variant.as_asked


@pytest.fixture
def own_mock(run, write, small_bank):
    run("add", write(SET))

    def own_mock(*options, typed):
        said = run("mock", "--jsonl", "--set", "my-set", *options, typed=typed).stdout
        return [json.loads(line) for line in said.splitlines()]

    return own_mock


def test_a_hint_costs_half_a_mark_and_the_debrief_says_what_to_work_on(own_mock):
    first, _, _, *work_on = own_mock(typed="hint\n1/2\n17\n")[-1]["text"].splitlines()
    assert first == "1 of 2 correct, 1 with a hint. Score 25%."
    assert work_on[1:] == [
        "Work on:",
        "1. products: missed in “Other”",
        "2. sums: needed a hint in “Sum”",
        "`quizapp practice --topic products --topic sums` practises them.",
    ]


@pytest.mark.parametrize(("options", "score"), [((), "2 of 2"), (("--no-calculator",), "0 of 2")])
def test_it_can_ask_for_final_numbers_only(own_mock, options, score):
    said = own_mock(*options, typed="1/6 + 1/3\n2 * 21\nfinish\n")
    assert said[-1]["text"].startswith(score)
