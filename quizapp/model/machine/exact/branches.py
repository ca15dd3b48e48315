"""Lists the values that a draw may give, each with its probability."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import partial
from itertools import product
from math import prod
from typing import Any

from flint import fmpq
from msgspec.structs import replace

from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance, NotExact, irrational
from quizapp.model.exact.outcomes import CERTAIN, Chances, probabilities
from quizapp.model.exact.urns import Urn
from quizapp.model.language import DRAWS
from quizapp.model.machine.exact.assumptions import Assumptions
from quizapp.model.machine.exact.decks import Cards, Deck
from quizapp.model.machine.exact.hands import Hand
from quizapp.model.machine.exact.summaries import Undrawn, is_plain
from quizapp.model.machine.exact.totals import Total
from quizapp.model.machine.exact.uniforms import Uniform
from quizapp.model.machine.runtime.draws import Request
from quizapp.model.machine.runtime.execution import Code
from quizapp.model.machine.runtime.snapshots import Snapshots
from quizapp.model.machine.runtime.values import concrete

# Each makes the value, given the request of the copy of the trial that is to receive it.
Branches = list[tuple[Callable[[Request], Any], fmpq]]

_FEW_OUTCOMES = 100  # which are quicker listed than guessed to be alike


def branches(
    request: Request, allowance: Allowance, assumptions: Assumptions, code: Code
) -> Branches:
    """Raises NotExact, or FormulaError for an argument outside its domain."""
    may_fork = code.is_restartable  # so that a draw can be put off until the model looks at it
    name, args, size, population, site = request
    if name == "uniform" and may_fork:
        return [(partial(_uniforms, [_exact(row) for row in request.rows()]), CERTAIN)]
    if not DRAWS[name].discrete:
        raise NotExact(f"{name}() is continuous")
    if name in ("poisson", "geometric"):
        raise NotExact(f"{name}() has no end of outcomes")
    if size == 0 or (population is None and (size is None or tuple in map(type, args))):
        return _independent(request, allowance)
    may_summarise = may_fork and not code.reading_has_effects and assumptions.may_summarise(site)
    if may_summarise and (urn := _urn(request, allowance)):
        source = assumptions.summarised(site, urn)
        return [(lambda _: Undrawn.of(source), CERTAIN)]
    deck, is_many = None, bool(size and size > 1)
    if population is None:
        args = (name, *_exact(args))
    else:
        allowance.spend(len(population))
        is_many = is_many and len(population) ** min(size or 1, 8) > _FEW_OUTCOMES
        keys = _keys(population)
        if is_many and None not in keys:
            deck = assumptions.deck(site, population)
            keys = _keys(deck)
        # Equal items all stand for the first of them, so that their outcomes merge.
        first: dict[Any, int] = {}
        places = tuple(
            first.setdefault(key or id(item), i)
            for i, (key, item) in enumerate(zip(keys, population, strict=True))
        )
        args = ("choice", places, *[_exact(args)] * bool(args)) if name == "choice" else (places,)
    is_unordered = is_many and assumptions.ignores_order(site)
    is_lazy = name == "shuffle" or (name == "sample" and not is_unordered)
    if is_lazy and deck and may_fork and assumptions.deals_lazily(site):
        cards = Cards(deck, site, deals_hands=is_unordered)
        return [(lambda _: Deck(cards, args[0], size or 0), CERTAIN)]
    if size is None:
        chances: Chances = [
            (((face,),), chance) for face, chance in outcomes.faces(allowance, *args)
        ]
    elif name in ("shuffle", "sample"):
        chances = (outcomes.dealt_sorted if is_unordered else outcomes.dealt)(
            allowance, size, *args
        )
    else:
        law = outcomes.several_sorted if is_unordered else outcomes.several
        chances = law(allowance, size, *args)
    sites = frozenset({site}) if is_unordered else None
    return [
        (partial(_value, answer, deck, sites), chance)
        for (answer,), chance in probabilities(chances)
    ]


def _urn(request: Request, allowance: Allowance) -> Urn | None:
    """For a list of plain values."""
    name, args, size, population, _ = request
    if not size:
        return None
    if population is None:
        urn = Urn.drawn(allowance, name, _exact(args), size)
    else:
        allowance.spend(len(population))
        if not all(map(is_plain, population)):
            return None
        places = tuple(range(len(population)))
        urn = Urn.drawn(allowance, name, (places, *[_exact(args)] * bool(args)), size)
        urn = replace(urn, faces=tuple([population[place] for place in urn.faces]))
    return urn


def _keys(items: Sequence[Any]) -> list[Any]:
    return [*map(Snapshots([Total]).constant, items)]


def _exact(args: Sequence[Any]) -> tuple[Any, ...]:
    values = [concrete(arg) for arg in args]
    if any(isinstance(value, float) for value in values):
        raise irrational()
    return tuple(int(x) if type(x) is Fraction and x.denominator == 1 else x for x in values)


def _independent(request: Request, allowance: Allowance) -> Branches:
    rows = request.rows() if request.size != 0 else []
    each = [probabilities(outcomes.faces(allowance, request.name, *_exact(row))) for row in rows]
    allowance.spend(prod(map(len, each)) * len(each))
    return [
        (
            partial(_value, [face for face, _ in way], None, None),
            prod((p for _, p in way), start=CERTAIN),
        )
        for way in product(*each)
    ]


def _value(
    answer: Sequence[Any],
    deck: Sequence[Any] | None,
    sites: frozenset[int] | None,
    request: Request,
) -> Any:
    value = (request._replace(population=deck) if deck else request).result(answer)
    return Hand(value, sites, [False]) if sites else value


def _uniforms(rows: list[tuple[Any, ...]], request: Request) -> Any:
    for row in rows:
        DRAWS["uniform"].check("uniform", row)
    return request.result([low if low == high else Uniform(low, high) for low, high in rows])
