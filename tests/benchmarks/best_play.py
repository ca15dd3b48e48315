"""Best play beside Storm's exact mode, on five games, each small and large.

Both are timed from source text to value, and must give the same fraction. Storm is given the
smallest natural PRISM model of each game: totals that are only paid out are rewards, not state.
"""

import statistics
import sys
import tempfile
import time
from fractions import Fraction
from functools import partial
from pathlib import Path
from typing import NamedTuple

import stormpy

from quizapp.model.program import bind
from quizapp.model.syntax.source import Model

SECONDS_EACH = 1
MOST_REPEATS = 20
MOST_REWARD = 'Rmax=? [F "over"]'


class Game(NamedTuple):
    name: str
    sizes: tuple[int, int]  # the values of `n`
    model: str
    prism: str
    query: str = MOST_REWARD


RED_AND_BLACK = Game(
    "Red and black, n of each",
    (26, 200),
    """
    red = black = n
    while red + black > 0 and decide(["stop", "draw"], seen=[red, black]) == "draw":
        if flip(red / (red + black)):
            red -= 1
        else:
            black -= 1
    return black - red
    """,
    """
    module game
        red: [0..n] init n; black: [0..n] init n; over: bool init false;
        [draw] !over & red > 0 & black > 0 ->
            red / (red + black): (red' = red - 1) + black / (red + black): (black' = black - 1);
        [draw] !over & red > 0 & black = 0 -> (red' = red - 1);
        [stop] !over & black >= red -> (over' = true) & (red' = 0) & (black' = 0);
        [] over -> true;
    endmodule
    rewards [stop] true: black - red; endrewards
    label "over" = over;
    """,
)

BOLD_PLAY = Game(
    "Bold play, from 3 to n",
    (20, 200),
    """
    money = 3
    while 0 < money < n:
        stake = decide(range(1, min(money, n - money) + 1), seen=[money])
        money += stake if flip(2 / 5) else -stake
    return money == n
    """,
    """
    module game
        money: [0..n] init 3;
        {stakes}
        [] money = 0 | money = n -> true;
    endmodule
    """,
    "Pmax=? [F money = n]",
)
STAKE = """[] money >= {0} & money + {0} <= n ->
    2/5: (money' = money + {0}) + 3/5: (money' = money - {0});"""

BUST_ON_TENS = Game(
    "Bust on tens, up to n",
    (100, 2_000),
    """
    total = 0
    while total < n and decide(["stop", "roll"], seen=[total]) == "roll":
        total += die()
        if total % 10 == 0:
            return 0
    return total
    """,
    """
    formula bust = total > 0 & mod(total, 10) = 0;
    module game
        total: [0..n + 5] init 0; over: bool init false;
        [roll] !over & !bust & total < n -> {adds};
        [stop] !over -> (over' = true) & (total' = 0);
        [] over -> true;
    endmodule
    rewards [stop] !bust: total; endrewards
    label "over" = over;
    """,
)

REROLLS = Game(
    "Up to n rolls of an n-sided die",
    (6, 100),
    """
    for roll in range(n - 1):
        face = die(n)
        if decide(["keep", "roll"], seen=[face]) == "keep":
            return face
    return die(n)
    """,
    """
    module game
        left: [0..n] init n; face: [0..n] init 0; over: bool init false;
        [] !over & face = 0 -> {faces};
        [roll] face > 0 & left > 1 -> (face' = 0) & (left' = left - 1);
        [keep] face > 0 -> (over' = true) & (face' = 0) & (left' = 0);
        [] over -> true;
    endmodule
    rewards [keep] true: face; endrewards
    label "over" = over;
    """,
)

# Storm needs rewards of one sign, so it finds the least shortfall from n.
PAID_REROLLS = Game(
    "Paid rerolls of an n-sided die",
    (6, 1_000),
    """
    paid = 0
    face = die(n)
    while decide(["keep", "roll"], seen=[face]) == "roll":
        paid += 1
        face = die(n)
    return n - face + paid  # goal: min
    """,
    """
    module game
        face: [0..n] init 0; over: bool init false;
        [] !over & face = 0 -> {faces};
        [roll] face > 0 -> (face' = 0);
        [keep] face > 0 -> (over' = true) & (face' = 0);
        [] over -> true;
    endmodule
    rewards [keep] true: n - face; [roll] true: 1; endrewards
    label "over" = over;
    """,
    'Rmin=? [F "over"]',
)

GAMES = RED_AND_BLACK, BOLD_PLAY, BUST_ON_TENS, REROLLS, PAID_REROLLS


def prism_text(game, n):
    """PRISM has no loops, so each stake and each face is written out."""
    return f"mdp\nconst int n = {n};\n" + game.prism.format(
        stakes="\n".join(map(STAKE.format, range(1, n // 2 + 1))),
        adds=" + ".join(f"1/6: (total' = total + {face})" for face in range(1, 7)),
        faces=" + ".join(f"1/n: (face' = {face})" for face in range(1, n + 1)),
    )


def by_quizapp(game, n):
    return bind(Model(game.model), {"n": n}).best_play.value


def by_storm(game, file):
    program = stormpy.parse_prism_program(str(file))
    queries = stormpy.parse_properties(game.query, program)
    model = stormpy.build_model[stormpy.Rational](program, queries)
    result = stormpy.model_checking(model, queries[0], only_initial_states=True)
    return Fraction(str(result.get_value(model.initial_states[0])))


def timed(solve):
    """The value, and the least CPU time of several runs."""
    times = []
    while sum(times) < SECONDS_EACH and len(times) < MOST_REPEATS:
        started = time.process_time()
        value = solve()
        times.append(time.process_time() - started)
    return value, min(times)


def main():
    ratios = [], []
    print(f"{'Game':34}{'n':>6}{'quizapp':>12}{'Storm':>12}{'Ratio':>8}")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "game.prism")
        for game in GAMES:
            for n, found in zip(game.sizes, ratios, strict=True):
                file.write_text(prism_text(game, n))
                ours, our_time = timed(partial(by_quizapp, game, n))
                theirs, their_time = timed(partial(by_storm, game, file))
                if ours != theirs:
                    sys.exit(f"{game.name}, n = {n}: {ours} against {theirs}")
                found.append(their_time / our_time)
                times = "".join(f"{1000 * x:9.1f} ms" for x in (our_time, their_time))
                print(f"{game.name:34}{n:6}{times}{found[-1]:7.2f}×", flush=True)
    small, large = ratios
    for name, found in ("small", small), ("large", large), ("both", small + large):
        print(f"Geometric mean, {name}: {statistics.geometric_mean(found):.2f}×")


if __name__ == "__main__":
    main()
