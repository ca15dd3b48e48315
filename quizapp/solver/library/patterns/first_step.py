"""First-step analysis: condition on the first step and solve the recursion."""

from fractions import Fraction

from quizapp.solver.library.domains import (
    data,
    distribution,
    expect_items,
    iterable,
    non_negative,
    open_probability,
    require,
    whole,
)
from quizapp.solver.library.elementary import harmonic
from quizapp.solver.library.linear import solve
from quizapp.solver.library.lists import maximum, mean, total
from quizapp.solver.numbers import (
    FormulaError,
    Number,
    Value,
    add,
    compare,
    divide,
    multiply,
    power,
    spend,
    subtract,
)

_Chain = list[list[Number]]


def _word(value: Value) -> str:
    if not isinstance(value, str) or not value:
        raise FormulaError('a pattern is a word in quotes, such as "HTH"')
    spend(len(value) ** 2 // 100)
    return value


def _overlaps(a: str, b: str) -> list[str]:
    """The beginnings of b that are also endings of a."""
    return [b[:k] for k in range(1, len(b) + 1) if a.endswith(b[:k])]


def _correlation(a: str, b: str, p: Number) -> Number:
    """Conway's correlation of two coin patterns: the sum of 1/P(overlap)."""
    require(set(a + b) <= {"H", "T"}, "a coin pattern has only the letters H and T")
    p = open_probability(p)
    return total(
        multiply(power(p, -part.count("H")), power(subtract(1, p), -part.count("T")))
        for part in _overlaps(a, b)
    )


def pattern_wait(pattern: Value, p: Number = Fraction(1, 2)) -> Number:
    """The expected flips until a pattern appears, where p is the chance of heads."""
    return _correlation(_word(pattern), _word(pattern), p)


def word_wait(word: Value, letters: Number) -> Number:
    """The expected draws from so many equally likely letters until a word appears."""
    word, letters = _word(word), whole(letters, "letters", 1)
    require(len(set(word)) <= letters, "the word has more different letters than there are")
    return total(power(letters, len(part)) for part in _overlaps(word, word))


def pattern_race(a: Value, b: Value, p: Number = Fraction(1, 2)) -> Number:
    """The chance that coin pattern a appears before b."""
    a, b = _word(a), _word(b)
    require(a not in b and b not in a, "neither pattern may contain the other")
    for_a = subtract(_correlation(b, b, p), _correlation(b, a, p))
    for_b = subtract(_correlation(a, a, p), _correlation(a, b, p))
    return divide(for_a, add(for_a, for_b))


def _chain(matrix: Value) -> _Chain:
    rows = [distribution(row, "each row") for row in iterable(matrix)]
    require({len(row) for row in rows} == {len(rows)}, "the matrix must be square")
    return rows


def _states(value: Value, chain: _Chain) -> set[int]:
    listed = value if isinstance(value, tuple) else (value,)
    states = {whole(state, "a state") for state in listed}
    require(all(s < len(chain) for s in states), f"the states are 0 to {len(chain) - 1}")
    return states


def _reachable(chain: _Chain, start: int, stops: set[int]) -> set[int]:
    seen, frontier = {start}, [start]
    while frontier:
        if (state := frontier.pop()) not in stops:
            spend(len(chain))
            new = {other for other, p in enumerate(chain[state]) if p} - seen
            seen |= new
            frontier += new
    return seen


def _expected_reward(chain: _Chain, rewards: dict[int, Number], start: int) -> Number:
    """Solve x[i] = rewards[i] + the sum of P[i][j] x[j], where x is 0 in all other states."""
    equations = [[*(subtract(i == j, chain[i][j]) for j in rewards), rewards[i]] for i in rewards]
    return dict(zip(rewards, solve(equations), strict=True)).get(start, 0)


def hitting_time(matrix: Value, start: Number, target: Value) -> Number:
    """The expected steps from start to the target state, or to any of a list of them."""
    chain = _chain(matrix)
    (start,), targets = _states((start,), chain), _states(target, chain)
    before = sorted(_reachable(chain, start, targets) - targets)
    certain = all(_reachable(chain, state, targets) & targets for state in before)
    require(certain, "the target may never be reached, so the expected time is infinite")
    return _expected_reward(chain, dict.fromkeys(before, 1), start)


def absorption_probability(matrix: Value, start: Number, target: Value) -> Number:
    """The chance of ever reaching the target state, or any of a list of them."""
    chain = _chain(matrix)
    (start,), targets = _states((start,), chain), _states(target, chain)
    others = [state for state in range(len(chain)) if state not in targets]
    can_arrive = [state for state in others if _reachable(chain, state, targets) & targets]
    next_step = {i: total(chain[i][j] for j in targets) for i in can_arrive}
    return 1 if start in targets else _expected_reward(chain, next_step, start)


def stationary(matrix: Value) -> tuple[Number, ...]:
    """The long-run share of time in each state."""
    chain = _chain(matrix)
    states = range(len(chain))
    common = set.intersection(*(_reachable(chain, state, set()) for state in states))
    require(bool(common), "the chain has more than one stationary distribution")
    balance = [[*(subtract(chain[i][j], i == j) for i in states), 0] for j in states[1:]]
    return tuple(solve([*balance, [1] * (len(chain) + 1)]))


def reroll_value(faces: Value, rolls: Number, cost: Number = 0) -> Number:
    """The value of keeping the last of up to so many rolls, paying the cost for each re-roll."""
    rolls = whole(rolls, "rolls", 1)
    if not isinstance(faces, tuple):
        expect_items(sides := whole(faces, "faces", 1))
        faces = tuple(range(1, sides + 1))
    payoffs, cost, value = data(faces), non_negative(cost, "cost"), mean(faces)
    spend(rolls * len(payoffs))
    for _ in range(rolls - 1):
        value = mean(tuple(maximum(payoff, subtract(value, cost)) for payoff in payoffs))
    return value


def secretary(n: Number, skip: Number | None = None) -> Number:
    """The chance of hiring the best of n by taking the first record after those skipped."""
    n = whole(n, "n", 1)
    skip = secretary_cutoff(n) if skip is None else whole(skip, "skip")
    require(skip < n, "skip must be below n")
    later = subtract(harmonic(n - 1), harmonic(max(skip - 1, 0)))
    return divide(multiply(skip, later) if skip else 1, n)


def secretary_cutoff(n: Number) -> int:
    """How many to skip: the fewest for which 1/(skip+1) + ... + 1/(n-1) is at most 1."""
    skip = whole(n, "n", 1) - 1
    spend(skip)
    later: Number = 0
    while skip and compare(later := add(later, Fraction(1, skip)), 1) <= 0:
        skip -= 1
    return skip
