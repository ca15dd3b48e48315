"""Loops that the simulator steps through by table, against the exact solver and by their faults."""

from random import Random

import pytest

from quizapp.model.engines import Solved, choose_engine
from quizapp.model.errors import ModelError
from quizapp.model.simulation.simulate import Simulation, simulate
from quizapp.model.simulation.vector import batch
from tests.model.running import estimate, outcomes, program


@pytest.fixture
def skips(monkeypatch):
    """Whether each attempt to skip ahead worked."""
    results, skip_ahead = [], batch.skip_ahead

    def watched(*args):
        results.append(skip_ahead(*args))
        return results[-1]

    monkeypatch.setattr(batch, "skip_ahead", watched)
    return results


def random_loop(seed):
    of = Random(seed).choice

    def draw():
        dice = "flip()", "flip(0.3)", "die(3)", "randint(-1, 1)", "choice([0, 3], weights=[4, 1])"
        return of(dice)

    def test():
        return of([f"{draw()} == 1", f"x > {of([0, 2])}", "x == y", "seen[y]", "y < 2"])

    def statement():
        return of(
            [
                f"x = (x + {draw()}) % {of([3, 5])}",
                f"x = max(min(x - {draw()}, 4), -3)",
                f"y = (y + x + {draw()}) % 3",
                "seen[y] = 1 - seen[y]",
                f"total += {of([draw(), 'x', 'y / 4', '100 * x', '3000000000'])}",
                f"total -= {of([draw(), 'sum(seen)'])}",
                f"if {test()}:\n        total += 1\n    else:\n        y = x % 3",
                f"if {test()} and flip():\n        continue",
                f"if {test()} and x == 1:\n        {of(['break', 'return total - rounds'])}",
                f"given(x != 2 or y != 1 or {of(['flip(0.9)', 'seen[0]'])})",
            ]
        )

    return "\n".join(
        [
            f"x, y, total, rounds, other = {of(['0', 'die(2)'])}, 0, 0, 0, die(2)",
            "seen = zeros(3)",
            f"while {of(['flip(0.9)', 'die(8) > 1', 'x != 4 and flip(0.95)'])}:",
            "    rounds += 1",
            *("    " + statement() for _ in range(of([2, 3, 4]))),
            f"return {of(['total', 'total + other', 'rounds', 'x * other + y', 'sum(seen)'])}",
        ]
    )


def check(seed):
    checked = program(random_loop(seed))
    found = simulate(checked, trials=20_000, seed=seed)
    exact = choose_engine(checked, 100_000)
    if not isinstance(exact, Solved) or found.value is None:
        return False
    low, high = found.interval(1 - 1e-6)
    assert low <= exact.value <= high, random_loop(seed)
    return True


def test_generated_loops_agree_with_the_exact_solver(skips):
    assert sum(map(check, range(60))) > 35
    assert sum(skips) > 35


def loop_of_cuts(seed):
    """A loop that compares uniform draws and tests a counter, and a twin that can be solved."""
    of = Random(seed).choice

    def cut(name):
        bound, sign = of([-1, 1, 2, 3, 5, 7, 8, 11]), of(["<", ">="])
        return of([f"{name} {sign} {bound}", f"not {bound} > {name}"])

    first = of(["N == 0", "0 == N", "N <= 0", "not N > 0", "N < 0", "N == 0 and x < 9"])
    step = of([1, 2])
    lines = [
        f"x, u = {of([0, 1, 1])}, 0",
        f"n = capped = {of([0, 0, -1, -5])}",
        f"while {first} or x > 0 and flip(0.9):",
        "    u = DRAW",
        f"    if {cut('u')}:",
        f"        x = (x + {of(['1', '2', '3', 'floor(u)', '(N > 0)'])}) % 7",
        f"    elif {cut(of(['u', 'DRAW']))}:",
        f"        {of(['x = 3', 'x = 1', 'x = 2', 'if x == 4: break', 'if x == 4: return N > 0'])}",
        f"    n += {step}",
        f"    capped = min(capped + {step}, 1)",
        f"return {of(['n', 'n', 'n', 'n + x', 'n + 10 * (u < 4)'])}",
    ]
    source = "\n".join(lines)
    twin = source.replace("DRAW", "randint(0, 9)").replace("N", "capped")
    return source.replace("DRAW", "uniform(0, 10)").replace("N", "n"), twin


def check_cuts(seed):
    source, twin = loop_of_cuts(seed)
    exact = choose_engine(program(twin), 300_000)
    if not isinstance(exact, Solved):
        return False
    found = simulate(program(source), trials=20_000, seed=seed)
    if found.value is None:
        return False
    low, high = found.interval(1 - 1e-6)
    assert low <= exact.value <= high, source
    return True


def test_loops_that_compare_uniform_draws_agree_with_the_exact_solver(skips):
    assert sum(map(check_cuts, range(40))) > 25
    assert sum(skips) > 12


@pytest.mark.parametrize(
    ("source", "answer"),
    [
        # The first walk keeps within its table, and the second leaves it.
        ("x, n = 9, 0\nwhile 0 < x < 40:\n  x += choice([-1, 1])\n  n += 1\nreturn n", 9 * 31),
        ("x, n = 1, 0\nwhile x < 700:\n  x += flip(0.9)\n  n += 1\nreturn n", 699 / 0.9),
        # A table of every state would index past the list's end.
        (
            "step, at = [1, 1, 1, 1, 1, 9], 0\n"
            "while at != 14:\n  at += step[at] * flip()\nreturn at + flip()",
            14.5,
        ),
        ("u, n = uniform(), 0\nwhile die() > 1:\n  n += 1\nreturn n * u", 2.5),
        ("n = 0\nwhile uniform(2, 4) < 3.8:\n  n += 1\nreturn n", 9),
        # Totals that outgrow 16 bits, and then 32.
        ("n = 0\nwhile flip(0.99):\n  n += 1000\nreturn n", 99_000),
        ("n = 0\nwhile flip(0.99):\n  n -= 10^8\nreturn n", -99 * 10**8),
        # Its table is widened far past both scores, and cut back.
        (
            "a = b = 0\nwhile a < 4 and b > -4:\n  if flip(): a += 1\n  else: b -= 1\nreturn a - b",
            5.8125,
        ),
        # The mean time to return to one of nine places on a ring.
        ("x = n = 0\nwhile n == 0 or x:\n  x = (x + die(2)) % 9\n  n += 1\nreturn n", 9),
    ],
)
def test_a_tabulated_loop_has_its_mean(source, answer, skips):
    low, high = estimate(source).interval(1 - 1e-6)
    assert low <= answer <= high
    assert skips[0]


def test_each_trial_keeps_its_own_variables(skips):
    source = """
        start = die(5)
        mine, x, gained = 7 * start, start, 0
        while x < 20:
            step = die(3)
            x += step
            gained += step
        return mine == 7 * (x - gained)"""
    assert set(outcomes(source)) == {1}
    assert skips[0]


def test_a_fault_that_trials_reach_late_is_reported():
    with pytest.raises(ModelError, match="division by zero") as fault:
        estimate("x = y = 0\nwhile x < 30:\n  x += flip()\n  y += 1 // (x - 12)\nreturn y")
    assert fault.value.line == 4


def test_trials_that_never_leave_the_table_are_reported_as_unfinished(skips):
    source = "x = 0\nwhile x != 1:\n  x = 2 if x == 2 else choice([0, 0, 0, 1, 2])\nreturn x"
    simulation = Simulation(program(source), allowance=2e7)
    list(simulation.extend(1_000))
    assert "unfinished in the loop on line 2" in simulation.tally.estimate().warnings[0]
    assert skips[0]


def test_a_careful_batch_replays_the_same_trials(skips):
    source = """
        x, n = floor(die() / die()), 0
        heads = flip(min(x, 9) / 10)
        while x < 12:
            x += die(2)
            n += 1
        return 2 * n + heads"""
    prepared = batch.Prepared(program(source))
    quick, careful = (batch.run_batch(prepared, 3_000, (1,), 1e9, careful=c) for c in (False, True))
    assert quick.outcomes[0].tolist() == careful.outcomes[0].tolist()
    assert skips == [True, True]


@pytest.mark.parametrize("leave", ["return u", "break"])
def test_a_uniform_draw_whose_value_is_used_stays_continuous(leave):
    source = f"while True:\n  u = uniform()\n  if u < 0.1:\n    {leave}\nreturn u"
    assert len(set(outcomes(source, trials=3_000))) == 3_000
