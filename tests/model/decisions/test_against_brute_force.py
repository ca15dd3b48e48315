import re
from collections import Counter
from fractions import Fraction
from random import Random

import pytest

from quizapp.model.errors import ModelError
from quizapp.model.exact.budget import SOLVE_STEPS, Allowance
from quizapp.model.machine.exact.moments import outcome_weights
from quizapp.model.program import bind
from quizapp.model.solving import policy_of
from quizapp.model.syntax.source import Model
from quizapp.views.policy import policy_lines
from tests.model.decisions import brute_force


def value_of_playing_its_policy(program):
    """By the solver for models without decisions, which only looks each choice up."""
    weights = outcome_weights(program.compiled, "mean", 1, Allowance(SOLVE_STEPS))
    kept = weights.pop((("",),))
    return Fraction(str(sum(weights.values()) / kept))


def check(source, goal, expected):
    program = bind(Model(source, goal=goal), {})
    assert program.best_play.value == expected, source
    assert value_of_playing_its_policy(program) == expected, source
    assert len(policy_lines(policy_of(program))) < 40


@pytest.mark.parametrize("seed", range(4))
def test_games_with_hidden_draws(seed):
    random, compared = Random(seed), 0
    while compared < 40:
        source, goal = brute_force.finite_game(random), random.choice(["max", "min"])
        best = max if goal == "max" else min
        expected = brute_force.best_of_every_strategy(source, best, most_strategies=2**10)
        source = re.sub(r"ratio\((.*?), (\d)\)", r"(\1) / \2", source)
        if expected == "discarded":
            with pytest.raises(ModelError, match="keeps no trial"):
                check(source, goal, None)
        elif expected is not None:
            check(source, goal, expected)
            compared += 1


@pytest.mark.parametrize("with_lists", [False, True])
def test_games_whose_positions_recur(with_lists):
    random, met = Random(with_lists), Counter()
    for _ in range(100):
        game = brute_force.looping_game(random)
        expected = brute_force.best_of_every_stationary_strategy(game)
        source = brute_force.looping_source(game, with_lists)
        if isinstance(expected, set):
            with pytest.raises(ModelError) as refusal:
                check(source, "max", None)
            named = "unbounded" if "unbounded" in refusal.value.message else "never ends"
            assert named in expected and named in refusal.value.message, source
            met[named] += 1
        else:
            check(source, "max", expected)
            met["solved"] += 1
    assert len(met) == 3 and met["solved"] > 40
