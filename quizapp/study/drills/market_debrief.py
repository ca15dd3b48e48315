"""A finished market in words, with skill set apart from luck."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction

from quizapp.bank.games.clue import Values
from quizapp.study.drills.figures import as_quote
from quizapp.study.drills.market import Market, Round, Side
from quizapp.text.english import series
from quizapp.text.money import amount, signed

_ROW = "{:<7}{:<20}{:>10}{:>17}  {}"
_PAST = {Side.BUYS: "bought", Side.SELLS: "sold", Side.PASSES: "passed"}
_MOST_LISTED = 10  # secrets that are still possible


def expected(market: Market) -> Fraction:
    return sum((each.expected for each in market.rounds), Fraction(0))


def headline(market: Market) -> list[str]:
    skill, rounds = expected(market), market.rounds
    centred = sum(each.expected_if_centred for each in rounds)
    luck = round(market.profit, 2) - round(skill, 2)
    return [
        f"Profit {signed(market.profit)}: {signed(skill)} expected from your quotes, "
        f"and {signed(luck)} luck.",
        f"{sum(each.is_sound for each in rounds)} of {len(rounds)} quotes held the fair value. "
        f"Quotes centred on it expect {signed(centred)}.",
    ]


def sections(market: Market) -> dict[str, list[str]]:
    return {
        "Each quote, and the trades that it drew": list(_quotes(market)),
        "What the trades told you": list(_lessons(market)),
    }


def fields(market: Market) -> dict[str, object]:
    rounds = [
        {
            "bid": float(each.quote.bid),
            "ask": float(each.quote.ask),
            "fair": float(each.fair),
            "fair_after": float(each.fair_after),
            "expected": float(each.expected),
        }
        for each in market.rounds
    ]
    totals = {"profit": market.profit, "expected": expected(market), "pays": market.payout}
    numbers = {name: float(value) for name, value in totals.items()}
    return {**numbers, "position": market.position, "rounds": rounds}


def _quotes(market: Market) -> Iterator[str]:
    yield "Expected profit averages all the trades that might have come; ↳ is what did."
    yield _ROW.format("Round", "Your quote", "Fair value", "Expected profit", "")
    for number, each in enumerate(market.rounds, 1):
        quote = each.quote
        miss = "" if each.is_sound else "✗ too high" if quote.bid > each.fair else "✗ too low"
        yield _ROW.format(number, as_quote(quote), amount(each.fair), signed(each.expected), miss)
        yield f"{'':<7}↳ {_trades(each)}"
    yield f"{market.showdown} The contract paid {amount(market.payout)}.".strip()


def _trades(played: Round) -> str:
    """Who traded at what price, and its worth at the fair value once the trades are known."""
    quote, sides = played.quote, played.sides
    trades = [
        f"{series(names)} {_PAST[side]} at {amount(quote.price(side))}"
        for side in (Side.SELLS, Side.BUYS)
        if (names := [name for name in sides if sides[name] is side])
    ]
    worth = sum(quote.profit(side, played.fair_after) for side in sides.values())
    return f"{', '.join(trades)}: worth {signed(worth)} to you" if trades else "Nobody traded"


def _lessons(market: Market) -> Iterator[str]:
    if not (insider := market.table.insider):
        return
    who, secret = market.truth
    yield f"{who} knew: {insider.secret.say(secret)}" if who else "Nobody had been told anything."
    for number, each in enumerate(market.rounds, 1):
        if amount(each.fair) == amount(each.fair_after):
            yield f"{number:<3}Nothing new: the fair value stayed at {amount(each.fair)}."
            continue
        move = f"from {amount(each.fair)} to {amount(each.fair_after)}"
        suspect = _suspect(each)
        if insider.is_named and insider.chance == 1:
            assert who
            side = each.sides[who]
            price = amount(each.quote.price(side)) if side else as_quote(each.quote)
            suspect = f"{who} {_PAST[side]} {'at' if side else 'on'} {price}."
        yield f"{number:<3}{suspect} The fair value went {move}."
        yield f"{'':<3}{_inference(market, each)}"


def _suspect(played: Round) -> str:
    suspicion: dict[str | None, Fraction] = defaultdict(Fraction)
    for theory, belief in played.beliefs.items():
        suspicion[theory.insider] += belief
    chances = [f"{name} {float(chance):.0%}" for name, chance in suspicion.items() if name]
    return f"Suspects: {', '.join(chances)}." if chances else "That ruled out an insider."


def _inference(market: Market, played: Round) -> str:
    """What the secret had to be, or failing that, what it most probably was."""
    assert market.table.insider
    clue = market.table.insider.secret
    chances: dict[Values, Fraction] = defaultdict(Fraction)
    for theory, belief in played.beliefs.items():
        chances[theory.secret] += belief
    is_one_quantity = len(clue.quantities) == 1
    is_narrowed = len(chances) < played.secrets_open and len(chances) <= _MOST_LISTED
    if len(chances) == 1 or (is_one_quantity and is_narrowed):
        return f"You could be sure: {clue.say(*chances)}"
    likeliest = max(chances, key=chances.__getitem__)
    return f"Likeliest, at {float(chances[likeliest]):.0%}: {clue.say(likeliest)}"
