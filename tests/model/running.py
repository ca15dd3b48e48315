"""Short ways to run a model's text."""

from dataclasses import replace
from textwrap import dedent

from quizapp.model.program import bind
from quizapp.model.simulation.simulate import Simulation, simulate
from quizapp.model.syntax.source import Model


def program(source, report=None, **constants):
    return bind(Model(dedent(source).strip("\n"), report), constants)


def on_machine(source, report=None, **constants):
    return replace(program(source, report, **constants), body=())


def estimate(source, report=None, trials=20_000, seed=0, **constants):
    return simulate(program(source, report, **constants), trials=trials, seed=seed)


def outcomes(source, trials=3_000, **constants):
    batches = Simulation(program(source, **constants)).extend(trials)
    return [x for batch in batches if batch.outcomes for x in batch.outcomes[0].tolist()]
