"""Treats alike the values of a variable that the model's tests cannot tell apart.

If a model only asks whether `rolls > 3`, or whether a product is even, a few values are enough. If
it only asks whether a running maximum reaches 6, two are.
"""

from itertools import combinations
from math import inf

from msgspec.structs import replace

from quizapp.model.checker.scope import INT, constant
from quizapp.model.exact.instructions import (
    OUTCOMES,
    Branch,
    Code,
    Leave,
    Loop,
    Rounds,
    Set,
    flatten,
)
from quizapp.model.exact.linear import is_whole
from quizapp.model.exact.queries import ZERO, apply
from quizapp.model.exact.rewriting.needs import EXTREMES, Needs, increase
from quizapp.model.tree import Call, Const, Expr, IfElse, Scalar, Var

_FEW_VALUES = 12  # past which a total of set rounds is better left to polynomials


def limit_counters(code: Code, steps: Code) -> None:
    """`steps` is the code, flattened, and is kept so."""
    returned = {
        x.value.name
        for x in steps
        if type(x) is Set and x.name in OUTCOMES and type(x.value) is Var
    }
    updates = [
        step
        for step in steps
        if type(step) is Set and step.name in step.reads and step.name not in returned
    ]
    if not updates:
        return
    # The most values that each variable may be cut down to, for that to be worth doing.
    most: dict[str, float] = {x.name: inf for x in updates if not increase(x) and _grows(x.value)}
    pair, game = tuple[str, ...](), Code()
    for loop in steps:
        if type(loop) is Rounds and loop.values[_FEW_VALUES:]:
            if len(counters := _counters(loop.body) - returned) > 1:
                most = dict.fromkeys(counters, _FEW_VALUES) | most
        elif type(loop) is Loop:
            counters = _counters(loop.body) - returned - _kept_low(loop)
            most |= dict.fromkeys(counters, inf)
            if not pair:
                pair, game = _scores(code, steps, loop, counters), loop.body
    extremes = [step for step in updates if _rival(step)]
    if not (most or extremes):
        return
    needs = Needs(steps, pair)
    if pair and not _levelled(game, needs):
        needs, pair = Needs(steps), ()
    elif pair:
        steps[:] = flatten(code)
    for step in updates:
        top, period, turns = needs.of[step.name]
        if step.name in pair or top == inf or (top == -inf and period == 1):
            continue
        if turns and (rival := _rival(step)):
            assert isinstance(step.value, Call)
            levels = constant((min(turns) - 1, *sorted(turns)))
            rounded = apply("$round down", rival, levels, scalar=Scalar.INT)
            args = tuple([rounded if arg is rival else arg for arg in step.value.args])
            step.value = replace(step.value, args=args)
        elif max(top, 0) + period <= most.get(step.name, 0) and is_whole(step.value):
            if top == -inf:
                step.value = apply("%", step.value, constant(period))
            else:
                limit = constant(int(max(top, needs.least(Var(step.name, INT)))))
                step.value = apply("$wrap", step.value, limit, constant(period))


def _counters(body: Code) -> set[str]:
    return {step.written[0] for step in flatten(body) if increase(step)}


def _grows(value: Expr) -> bool:
    """Whether it is a product, or a sum that holds one."""
    return type(value) is Call and (
        value.function == "*" or (value.function == "+" and _grows(value.args[0]))
    )


def _rival(step: Set) -> Expr | None:
    """The whole number that a running maximum or minimum is updated with."""
    if type(step.value) is Call and step.value.function in EXTREMES:
        for own, rival in step.value.args, step.value.args[::-1]:
            if type(own) is Var and own.name == step.name and is_whole(rival):
                return rival
    return None


def _kept_low(loop: Loop) -> set[str]:
    """The variables that its own condition already bounds, as in `while a < 9 and b < 9`."""

    def bounded(test: Expr) -> set[str]:
        match test:
            case Call("<" | "<=", (Var(name), Const())):
                return {name}
            case IfElse(first, second, Const(value=False)):
                return bounded(first) | bounded(second)
        return set()

    match loop.body:
        case [Branch(test, [], [Leave()]), *_]:
            return bounded(test)
    return set()


def _scores(code: Code, steps: Code, loop: Loop, counters: set[str]) -> tuple[str, ...]:
    """Two counters that the loop reads together, and that are started together before it."""
    for pair in combinations(sorted(counters), 2):
        if not any(step.reads.issuperset(pair) for step in flatten(loop.body)):
            continue
        starts = [x for x in steps if not increase(x) and not {*pair}.isdisjoint(x.written)]
        if (
            sorted([x.name for x in starts if type(x) is Set and not x.reads]) != [*pair]
            or starts[2:]
        ):
            continue
        for block in code, *[block for step in steps for block in step.blocks]:
            places = [place for place, x in enumerate(block) if x is starts[0] or x is starts[1]]
            if places[1:] and all(type(x) is Set and not x.reads for x in block[slice(*places)]):
                return pair if any(x is loop for x in flatten(block[places[1] :])) else ()
    return ()


def _levelled(game: Code, needs: Needs) -> bool:
    """Takes the same from both scores once each is past every test but those of their difference.

    That makes deuce one state.
    """
    scores, both = [Var(name, INT) for name in needs.pair], [needs.of[x] for x in needs.pair]
    if not needs.reads_gap or any(need.top == inf or need.period > 1 for need in both):
        return False
    limit = constant(int(max(0, *[need.top for need in both], *map(needs.least, scores))))
    excess = apply("max of two", apply("-", apply("min of two", *scores), limit), ZERO)
    lowered = [Set(x.name, apply("-", x, Var("$excess", INT)), 0) for x in scores]
    game[:0] = Set("$excess", excess, 0), *lowered
    return True
