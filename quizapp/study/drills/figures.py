"""Prices, positions and stakes as a trader types them, and as they are shown."""

import re
from fractions import Fraction

from quizapp.marking.reading.reader import read
from quizapp.marking.reading.unreadable import NotAllowed, Unreadable
from quizapp.study.drills.market import Quote
from quizapp.text.money import amount
from quizapp.text.signs import as_typed

_PRICE = r"\$?([-+]?(?:\d{1,3}(?:,\d{3}){1,3}|\d{1,12})(?:\.\d{0,12})?|[-+]?\.\d{1,12})"
# A hyphen between two prices is a minus only if there is a space before it and none after.
_BETWEEN = r"(?:\s*(?:at|@|to|/|,|;)\s*|\s+-\s+|-\s*|\s+)"
_QUOTE = re.compile(rf"(?:bid\s*)?{_PRICE}(?:\s*bid)?{_BETWEEN}(?:ask\s*)?{_PRICE}(?:\s*ask)?")
_POSITION = re.compile(r"(long|short|\+|-|)\s*(\d{1,3})(?: lots?)?|(\d{1,3}) (long|short)")
_LOSS = re.compile(r"(?:a )?(?:loss(?: of)?|lost|down) ([^-]+)|([^-]+) loss")


def in_lots(position: int) -> str:
    return f"{'long' if position > 0 else 'short'} {abs(position)}" if position else "flat"


def as_odds(odds: Fraction) -> str:
    return f"{odds.numerator} to {odds.denominator}"


def as_quote(quote: Quote) -> str:
    return f"{amount(quote.bid)} at {amount(quote.ask)}"


def read_quote(typed: str, width: Fraction) -> Quote:
    """This and the other readers raise Unreadable."""
    if not (found := _QUOTE.fullmatch(_plain(typed))):
        raise Unreadable("Give two prices, your bid and then your ask, as in 9.5 at 11.")
    bid, ask = (Fraction(price.replace(",", "")) for price in found.groups())
    if (bid, ask) != (round(bid, 2), round(ask, 2)):
        raise NotAllowed("Prices have at most two decimals.")
    if bid > ask:
        raise NotAllowed("The bid comes first. You buy at it, so it is the lower price.")
    if ask - bid > width:
        raise NotAllowed(f"That is {amount(ask - bid)} wide. The most is {amount(width)}.")
    return Quote(bid, ask)


def read_position(typed: str) -> int:
    if (text := _plain(typed)) in ("flat", "none"):
        return 0
    if not (found := _POSITION.fullmatch(text)):
        raise Unreadable("Give it as long 2, short 1 or flat, or as +2, -1 or 0.")
    is_short = (found[1] or found[4]) in ("short", "-")
    return int(found[2] or found[3]) * (-1 if is_short else 1)


def read_profit(typed: str) -> Fraction:
    loss = _LOSS.fullmatch(_plain(typed))
    value = read((loss[1] or loss[2]) if loss else typed, "number", final_only=True).value
    return -Fraction(value) if loss else Fraction(value)


def read_stake(typed: str, bankroll: Fraction) -> Fraction:
    """A whole amount. A percentage is of the bankroll, and is rounded to one."""
    most = Fraction(int(bankroll))
    named = {"pass": Fraction(0), "no": Fraction(0), "none": Fraction(0), "all": most}
    if (text := _plain(typed)) in named:
        return named[text]
    reading = read(typed, "number", final_only=True)
    stake = Fraction(reading.value) * (bankroll if reading.percent else 1)
    if not 0 <= stake <= bankroll:
        raise NotAllowed(f"Stake from 0 to {amount(most)}.")
    if stake.denominator > 1 and not reading.percent:
        raise NotAllowed("Stake a whole amount such as 50, or a percentage such as 5%.")
    return min(Fraction(round(stake)), most)


def _plain(typed: str) -> str:
    return " ".join(as_typed(typed).lower().split())
