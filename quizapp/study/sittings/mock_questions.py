"""Choose the questions of a mock interview."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from quizapp.bank.entry import Entry
from quizapp.study.history import History
from quizapp.study.roles import archetype_shares

OPENING_DIFFICULTY = 1.6
CLOSING_DIFFICULTY = 5

Thread = list[Entry]  # a problem and its follow-ups


def set_paper(
    history: History, entries: Sequence[Entry], minutes: int, role: str | None, random: Random
) -> list[Entry]:
    """Problems whose par times fill the minutes, unseen while any are left, the hardest last."""
    # A self-marked question shows its key in order to be marked, which a mock cannot allow.
    askable = {entry.id: entry for entry in entries if not entry.facts.is_self_marked}
    met = history.met()
    follow_ups = {entry.follow_up for entry in askable.values() if entry.id not in met}
    threads = [_thread(entry, askable) for entry in askable.values()]
    random.shuffle(threads)
    shares = archetype_shares(role)
    total = minutes * 60
    paper: list[Thread] = []
    spent: Counter[str | None] = Counter()

    def unsuitability(thread: Thread) -> tuple[bool, bool, float]:
        lead, used = thread[0], sum(spent.values())
        wanted = OPENING_DIFFICULTY + (CLOSING_DIFFICULTY - OPENING_DIFFICULTY) * used / total
        owed = shares.get(lead.archetype or "", 0.2) * (used + 240) - spent[lead.archetype]
        cost = abs(lead.difficulty - wanted) - owed / 120 + 1.5 * random.random()
        cost += 0.5 * (lead.facts.guess > 0) + 0.7 * len(patterns.intersection(lead.patterns[:1]))
        cost -= 1.0 * (len(thread) > 1 and all(len(other) == 1 for other in paper))
        return any(entry.id in met for entry in thread), lead.id in follow_ups, cost

    while True:
        asked = [entry for thread in paper for entry in thread]
        taken = {entry.id for entry in asked} | {entry.family for entry in asked} - {None}
        patterns = {pattern for entry in asked for pattern in entry.patterns[:1]}
        room = total - sum(spent.values())
        fitting = [
            thread
            for thread in threads
            if _seconds(thread) <= room
            and all(entry.id not in taken and entry.family not in taken for entry in thread)
        ]
        if not fitting:
            break
        best = min(fitting, key=unsuitability)
        if any(entry.id in met for entry in best) and room < total / 4:
            break  # a little spare time is better than a problem already seen
        paper.append(best)
        spent[best[0].archetype] += round(_seconds(best))
    paper = paper or sorted(threads, key=_seconds)[:1]
    return [entry for thread in sorted(paper, key=lambda t: t[0].difficulty) for entry in thread]


def _thread(entry: Entry, askable: dict[str, Entry]) -> Thread:
    thread = [entry]
    while (following := askable.get(thread[-1].follow_up or "")) and following not in thread:
        thread.append(following)
    return thread


def _seconds(thread: Thread) -> float:
    return sum(entry.par_seconds for entry in thread)
