"""Finds the variables whose moments are enough, so that they need not be part of the state.

A reward is a number that steers nothing, and reaches the outcome only by being added to other
rewards and multiplied by values of the state. A counter of turns is the usual example.
"""

from collections.abc import Iterator
from collections.abc import Set as AbstractSet
from itertools import pairwise

from quizapp.model.checker.scope import constant
from quizapp.model.exact import outcomes
from quizapp.model.exact.instructions import (
    OUTCOMES,
    Accrue,
    Code,
    Names,
    Sample,
    Set,
    in_unbounded_loops,
)
from quizapp.model.exact.queries import ONE, ZERO, apply
from quizapp.model.traversal import free_names
from quizapp.model.tree import Call, Expr, IfElse, Scalar, Var

Terms = dict[str, Expr]
_BINOMIAL = constant("binomial")
_LINEAR = ("+", "-", "*", "/")


def separate_rewards(code: Code, steps: Code, maybe_unset: Names) -> Names:
    """Turns each assignment to a reward into an `Accrue`, and gives the rewards.

    If there are any, the outcomes are among them. `steps` is the code, flattened.
    """
    sets, ruled_out = [], set(maybe_unset)
    for step in steps:
        if type(step) is Set and not step.value.type.is_list:
            sets.append((step, step.reads))
            if type(step.value) is Call and step.value.function not in _LINEAR:
                ruled_out |= step.reads
        else:
            ruled_out.update(step.written, step.reads)
    possible, binomials = {step.name for step, _ in sets} - ruled_out, dict(_binomials(steps))
    if not binomials and not [x for x, reads in sets if x.name in possible and reads & possible]:
        return frozenset()
    unbounded = {id(step) for step in in_unbounded_loops(code)}
    feeds = _closure(sets)
    feeds_in_loops = _closure([pair for pair in sets if id(pair[0]) in unbounded])

    def compounding(step: Set) -> AbstractSet[str]:
        return feeds_in_loops.get(step.name, set()) if id(step) in unbounded else set()

    while True:
        # Only what accumulates is worth the trouble, with whatever is worked out from it.
        totals = {name for name in possible if name in feeds.get(name, ()) or name in binomials}
        if not totals:
            return frozenset()
        rewards = possible & totals.union(OUTCOMES, *(feeds.get(name, ()) for name in totals))
        spoilt: set[str] = set()
        for step, reads in sets:
            if step.name not in possible:
                spoilt |= reads & possible
            elif not reads.isdisjoint(rewards):
                spoilt |= _misused(step.value, rewards, compounding(step))
        if not spoilt:
            break
        possible -= spoilt

    def rewrite(block: Code) -> None:
        for place, step in enumerate(block):
            if isinstance(step, Set) and step.name in rewards:
                terms = _terms(step.value, rewards)
                block[place] = Accrue(step.name, terms, step.line, frozenset(compounding(step)))
            for inner in step.blocks:
                rewrite(inner)

    rewrite(code)
    for name in rewards & binomials.keys():
        binomials[name].law = outcomes.binomial_moments
    return frozenset(rewards)


def _binomials(steps: Code) -> Iterator[tuple[str, Sample]]:
    """Each binomial draw, with the variable that `lowering` copies it to."""
    for step, copy in pairwise(steps):
        if type(step) is Sample and type(copy) is Set and step.args[:1] == (_BINOMIAL,):
            yield copy.name, step


def _closure(sets: list[tuple[Set, Names]]) -> dict[str, set[str]]:
    """For each variable, all those that its value may flow into."""
    direct: dict[str, set[str]] = {}
    for step, reads in sets:
        for name in reads:
            direct.setdefault(name, set()).add(step.name)
    feeds = {}
    for name, targets in direct.items():
        reached, waiting = set(targets), list(targets)
        while waiting:
            further = direct.get(waiting.pop(), reached) - reached
            reached |= further
            waiting += further
        feeds[name] = reached
    return feeds


def _misused(node: Expr, rewards: set[str], compounding: AbstractSet[str]) -> set[str]:
    """The rewards in which an expression is not linear, or whose sign a loop keeps turning."""
    match node:
        case Var():
            return set()
        case Call(symbol, (left, right)) if symbol in _LINEAR:
            misused = _misused(left, rewards, compounding) | _misused(right, rewards, compounding)
            on_right = free_names(right) & rewards
            if symbol == "/" or (symbol == "*" and free_names(left) & rewards):
                return misused | on_right
            return misused | on_right & compounding if symbol == "-" else misused
        case IfElse():
            branches = (
                _misused(side, rewards, compounding) for side in (node.then, node.otherwise)
            )
            return (free_names(node.condition) & rewards).union(*branches)
    return free_names(node) & rewards


def _terms(node: Expr, rewards: set[str]) -> Terms:
    if rewards.isdisjoint(free_names(node)):
        return {"": node}
    if isinstance(node, Var):
        return {node.name: ONE}
    if isinstance(node, IfElse):
        then, otherwise = _terms(node.then, rewards), _terms(node.otherwise, rewards)
        return {
            name: IfElse(node.condition, then.get(name, ZERO), otherwise.get(name, ZERO), node.type)
            for name in then | otherwise
        }
    assert isinstance(node, Call)
    symbol, (left, right) = node.function, (_terms(arg, rewards) for arg in node.args)
    if symbol in "+-":
        terms = dict(left)
        for name, term in right.items():
            alone = symbol == "+" and name not in left
            terms[name] = term if alone else apply(symbol, left.get(name, ZERO), term)
        return terms
    if right.keys() != {""}:
        left, right = right, left
    scalar = Scalar.RATIONAL if symbol == "/" else None
    return {name: apply(symbol, term, right[""], scalar=scalar) for name, term in left.items()}
