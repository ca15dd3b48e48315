"""A model that draws nothing, such as a numerical search."""

import pytest

from quizapp.model.simulation.simulate import Simulation
from tests.model.running import outcomes, program

SEARCH = """
def height(x):
    return sqrt(x) - x
return max([1 / k for k in range(1, 40)], key=height)
"""


def test_many_trials_cost_little_more_than_a_few():
    def steps(trials):
        return sum(batch.steps for batch in Simulation(program(SEARCH)).extend(trials))

    assert steps(150) < 5 * steps(1)
    assert outcomes(SEARCH, trials=150) == pytest.approx([1 / 4] * 150)
