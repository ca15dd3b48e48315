"""Choose the questions of a mock interview."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from quizapp.bank.entry import Entry
from quizapp.study.history import History
from quizapp.study.roles import archetype_shares

OPENING_DIFFICULTY = 1.6
CLOSING_DIFFICULTY = 5

Chain = list[Entry]  # a problem and its follow-ups


def choose_questions(
    history: History, entries: Sequence[Entry], minutes: int, role: str | None, random: Random
) -> list[Entry]:
    """Problems whose par times fill the minutes, unseen while any are left, the hardest last."""
    # A self-marked question shows its key in order to be marked, which a mock cannot allow.
    askable = {entry.id: entry for entry in entries if not entry.facts.is_self_marked}
    met = history.met()
    follow_ups = {entry.follow_up for entry in askable.values() if entry.id not in met}
    chains = [_chain(entry, askable) for entry in askable.values()]
    random.shuffle(chains)
    shares = archetype_shares(role)
    total = minutes * 60
    chosen: list[Chain] = []
    spent: Counter[str | None] = Counter()

    def unsuitability(chain: Chain) -> tuple[bool, bool, float]:
        """Sorts by: already seen, is another's follow-up, then how badly it fits the next slot.

        A good fit has the difficulty of this point in the mock and an archetype that is behind its
        share, repeats no pattern, cannot be guessed, and brings a follow-up if there is none yet.
        """
        lead, used = chain[0], sum(spent.values())
        wanted = OPENING_DIFFICULTY + (CLOSING_DIFFICULTY - OPENING_DIFFICULTY) * used / total
        owed = shares.get(lead.archetype or "", 0.2) * (used + 240) - spent[lead.archetype]
        cost = abs(lead.difficulty - wanted) - owed / 120 + 1.5 * random.random()
        cost += 0.5 * (lead.facts.guess > 0) + 0.7 * len(patterns.intersection(lead.patterns[:1]))
        cost -= 1.0 * (len(chain) > 1 and all(len(other) == 1 for other in chosen))
        return any(entry.id in met for entry in chain), lead.id in follow_ups, cost

    while True:
        asked = [entry for chain in chosen for entry in chain]
        taken = {entry.id for entry in asked} | {entry.family for entry in asked} - {None}
        patterns = {pattern for entry in asked for pattern in entry.patterns[:1]}
        room = total - sum(spent.values())
        fitting = [
            chain
            for chain in chains
            if _seconds(chain) <= room
            and all(entry.id not in taken and entry.family not in taken for entry in chain)
        ]
        if not fitting:
            break
        best = min(fitting, key=unsuitability)
        if any(entry.id in met for entry in best) and room < total / 4:
            break  # a little spare time is better than a problem already seen
        chosen.append(best)
        spent[best[0].archetype] += round(_seconds(best))
    chosen = chosen or sorted(chains, key=_seconds)[:1]
    return [entry for chain in sorted(chosen, key=lambda t: t[0].difficulty) for entry in chain]


def _chain(entry: Entry, askable: dict[str, Entry]) -> Chain:
    chain = [entry]
    while (following := askable.get(chain[-1].follow_up or "")) and following not in chain:
        chain.append(following)
    return chain


def _seconds(chain: Chain) -> float:
    return sum(entry.par_seconds for entry in chain)
