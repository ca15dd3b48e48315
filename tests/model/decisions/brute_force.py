"""Small random games, and their values from trying every strategy, without quizapp."""

from fractions import Fraction
from itertools import permutations, product
from math import prod
from textwrap import indent


class Asks(Exception):
    """A trial has used up its script. Its branches are the next step's answers and chances."""

    def __init__(self, branches, knows=None):
        self.branches = branches
        self.knows = knows


class Discarded(Exception):
    pass


def finite_game(random):
    """Hidden draws, totals, clues and `given`, in a few rounds."""
    pick = random.choice

    def test():
        return pick(
            [
                f"hidden == {pick('012')}",
                "hidden == pick",
                "clue == pick",
                f"flip(ratio({pick('123')}, 4))",
                "flip(ratio(1 + hidden + pick, 6))",
                "pick",
                *[f"deck[{pick('012')}] == pick"] * has_deck,
            ]
        )

    def decision():
        seen = random.sample(["clue", "total", "clue > 0", "[clue, pick]"], pick([0, 1, 1]))
        options = pick(["[0, 1]", "[1, 0]", "range(2)", "[0, 1] if clue else [2, 0]"])
        return f"pick = decide({options}, seen=[{', '.join(seen)}])"

    def effect():
        return pick(
            [
                f"total += {pick(['pick', 'hidden * pick', '2 - 3 * pick', 'hidden == pick'])}",
                f"if {test()}:\n    total += {random.randint(-3, 3)}",
                f"if {test()}:\n    return {pick(['total', '0', 'hidden', '2 * total'])}",
                f"clue = int({test()})",
                f"clue = int({test()})",
                f"if {test()}:\n    total = total * {pick(['2', '-1', '0'])}",
                f"given({test()} or {test()})",
                "hidden = int(flip(ratio(1 + pick, 4)))",
                "hidden = (hidden + pick + flip(ratio(1, 2))) % 3",
            ]
        )

    has_deck = random.random() < 0.25
    lines = [
        f"hidden = {pick(['randint(0, 2)', '1'])}",
        "total = clue = pick = 0",
        "total += hidden",
    ]
    lines += ["deck = shuffle([0, 1, 1])"] * has_deck
    first = "\n".join([effect(), decision(), effect()])
    lines.append(f"for turn in range(2):\n{indent(first, '    ')}" if pick([0, 1]) else first)
    second = decision()
    lines += [effect(), pick([second, f"if {test()}:\n    {second}"]), effect()]
    lines.append(f"return total + {pick(['(hidden == pick)', 'pick * clue', '0'])}")
    return "\n".join(lines)


def _trial(source):
    """Gives a function that runs the game under CPython, on a script of answers."""
    script, history = [], []

    def answer(branches, knows=None):
        if not script:
            raise Asks(branches, knows)
        return script.pop()

    def evenly(values):
        return answer([(value, Fraction(1, len(values))) for value in values])

    def decide(line, options, seen=()):
        history.append(repr((line, [*options], seen)).replace("True", "1").replace("False", "0"))
        history.append(answer([(option, 1) for option in options], tuple(history)))
        return history[-1]

    def given(condition):
        if not condition:
            raise Discarded

    names = {
        "ratio": Fraction,
        "flip": lambda p: answer([(x, q) for x, q in ((True, p), (False, 1 - p)) if q]),
        "randint": lambda a, b: evenly(range(a, b + 1)),
        "shuffle": lambda cards: evenly(sorted(set(permutations(cards)))),
        "decide": decide,
        "given": given,
    }
    lines = [x.replace("decide(", f"decide({n}, ") for n, x in enumerate(source.splitlines())]
    exec("def trial():\n" + indent("\n".join(lines), "    "), names)

    def run(answers):
        script[:], history[:] = reversed(answers), []
        return names["trial"]()

    return run


def best_of_every_strategy(source, best, most_strategies):
    """A strategy is an option for each thing the player may know. None if there are too many.

    Gives "discarded" if no strategy keeps a trial.
    """
    run, options, endings = _trial(source), {}, []

    def explore(answers, chance, choices):
        try:
            endings.append((run(answers), chance, choices))
        except Discarded:
            pass
        except Asks as asks:
            if asks.knows:
                options[asks.knows] = [option for option, _ in asks.branches]
            for value, p in asks.branches:
                made = {(asks.knows, value)} if asks.knows else set()
                explore([*answers, value], chance * p, choices | made)

    explore([], Fraction(1), frozenset())
    if prod(map(len, options.values())) > most_strategies:
        return None
    by_choices = {}
    for outcome, chance, choices in endings:
        paid, kept = by_choices.get(choices, (0, 0))
        by_choices[choices] = paid + chance * outcome, kept + chance
    means = []
    for picks in product(*options.values()):
        strategy = set(zip(options, picks, strict=True))
        met = [sums for choices, sums in by_choices.items() if choices <= strategy]
        if met:
            means.append(sum(paid for paid, _ in met) / sum(kept for _, kept in met))
    return best(means, default="discarded")


def looping_game(random):
    """For each room and door: a reward, and two equally likely next rooms. -1 is the exit."""
    rooms = random.randint(1, 4)
    return [
        [
            (random.choice([-3, -2, -1, 0, 0, 0, 1, 2]), *random.choices(range(-1, rooms), k=2))
            for _ in range(random.randint(1, 3))
        ]
        for _ in range(rooms)
    ]


def looping_source(game, with_lists):
    lines = ["room = total = 0", "while room >= 0:"]
    if with_lists:
        lines += [
            "    doors = game[room]",
            "    door = doors[decide(range(len(doors)), seen=[room])]",
            "    total += door[0]",
            "    room = choice(door[1:])",
        ]
        return "\n".join([f"game = {game}", *lines, "return total"])
    lines.append(f"    key = room, decide(range({[*map(len, game)]}[room]), seen=[room])")
    for room, doors in enumerate(game):
        for door, (reward, heads, tails) in enumerate(doors):
            lines += [
                f"    if key == ({room}, {door}):",
                f"        total += {reward}",
                f"        room = {heads} if flip() else {tails}",
            ]
    return "\n".join([*lines, "return total"])


def best_of_every_stationary_strategy(game):
    """The value, or else "unbounded" or "never ends"."""

    def reached(start, doors_of):
        found = [start]
        for room in found:
            doors = doors_of(room) if room >= 0 else []
            found += {x for _, *targets in doors for x in targets} - {*found}
        return {*found}

    rooms = sorted(reached(0, game.__getitem__) - {-1})
    faults = {"never ends" for room in rooms if -1 not in reached(room, game.__getitem__)}
    values = []
    for doors in product(*game):
        reach = {room: reached(room, lambda x, doors=doors: [doors[x]]) for room in rooms}
        for room in rooms:
            is_recurrent = -1 not in reach[room] and all(room in reach[x] for x in reach[room])
            if is_recurrent and _paid(doors, room, reach[room], until=room) > 0:
                faults.add("unbounded")
        if all(-1 in reach[room] for room in reach[0] - {-1}):
            values.append(_paid(doors, 0, reach[0] - {-1}, until=-1))
    return faults or max(values)


def _paid(doors, start, rooms, until):
    """The expected reward from `start` until a move into `until`, by Gauss-Jordan elimination."""
    rooms = sorted(rooms)
    rows = [
        [(a == b) - Fraction(doors[a][1:].count(b) * (b != until), 2) for b in rooms]
        + [doors[a][0]]
        for a in rooms
    ]
    for i in range(len(rooms)):
        pivot = [x / rows[i][i] for x in rows[i]]
        rows = [[x - row[i] * y for x, y in zip(row, pivot, strict=True)] for row in rows]
        rows[i] = pivot
    return rows[rooms.index(start)][-1]
