"""What today holds."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

from quizapp.bank.entry import Entry
from quizapp.study.history import History


class Agenda(NamedTuple):
    due: list[Entry]  # today's reviews, the most pressing first
    new: int  # problems never answered
    minutes_left: float | None  # of the plan's daily minutes
    days_left: int | None  # until the interview
    note: str  # anything the learner should know, such as what was dropped


def agenda(history: History, entries: Iterable[Entry], today: date) -> Agenda:
    cards = [(history.card(entry.id, today), entry) for entry in entries]
    due = sorted((card.due, entry) for card, entry in cards if card and card.due <= today)
    return Agenda([entry for _, entry in due], sum(not card for card, _ in cards), None, None, "")
