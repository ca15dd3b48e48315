"""The drill of naming a question's pattern. It never counts as solving the problem."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

from quizapp.bank.entry import Entry
from quizapp.bank.faults import ProblemError
from quizapp.marking.judge import Judgement
from quizapp.progress.events import Spot
from quizapp.study.confusions import confusions, recently_misnamed
from quizapp.study.learner import Learner
from quizapp.study.sittings.naming import Naming
from quizapp.study.sittings.rules import Action, Rules
from quizapp.study.sittings.sitting import Sitting, Summary
from quizapp.verdict import Verdict

QUESTIONS = 10


class Spotting(Sitting):
    rules = Rules(actions=(Action.REFERENCE, Action.SKIP, Action.PAUSE, Action.FINISH))

    def __init__(self, learner: Learner, entries: Sequence[Entry], seed: int | None = None) -> None:
        super().__init__(learner)
        self._entries = entries
        self._random = Random(seed)
        self._left = [entry for entry in entries if entry.patterns]
        self._random.shuffle(self._left)
        self.length = min(QUESTIONS, len(self._left))

    @property
    def position(self) -> int:
        return len(self._judgements())

    def heading(self) -> str:
        return f"Spot the pattern · {self.position + bool(self.asking)} of {self.length}"

    def summary(self) -> Summary | None:
        if not (judgements := self._judgements()):
            return None
        right = sum(judgement.verdict is Verdict.CORRECT for judgement in judgements)
        confused = confusions(self.learner.history)[:5]
        lines = [
            f"{right} of {len(judgements)} patterns named.",
            "What you have confused lately:" if confused else "You have confused none lately.",
            *(f"  {confusion}" for confusion in confused),
        ]
        return Summary("Summary", lines, again=partial(Spotting, self.learner, self._entries))

    def _judgements(self) -> list[Judgement]:
        return [t.judgement for t in self.turns if isinstance(t, Naming) and t.judgement]

    def _choose_turn(self) -> Naming | None:
        """Patterns are drawn evenly, with extra weight on those that were misnamed lately."""
        if not self.length:
            self._notices.append("None of these problems is tagged with a pattern.")
        history = self.learner.history
        missed = Counter(spot.patterns[0] for spot in recently_misnamed(history))
        last_spotted = {spot.problem: at for at, spot in enumerate(history.events(Spot))}
        while self._left and self.position < self.length:
            patterns = sorted({entry.patterns[0] for entry in self._left})
            [pattern] = self._random.choices(patterns, [3 + min(missed[p], 3) for p in patterns])
            entry = min(
                (entry for entry in self._left if entry.patterns[0] == pattern),
                key=lambda entry: (last_spotted.get(entry.id, -1), entry.id in history.by_problem),
            )
            self._left.remove(entry)
            try:
                return Naming(self.learner, self.learner.new_variant(entry.id, self._random))
            except ProblemError as error:
                self._notices.append(f"{entry.id} was left out: {error}")
        return None
