"""Simulated learners and their banks. They share no rule or constant with the coach."""

from collections import defaultdict
from math import exp
from random import Random
from statistics import NormalDist, fmean

from quizapp.bank.entry import Entry
from quizapp.bank.tags import ARCHETYPES, PAR_MINUTES, PATTERNS

ABILITY_SD, OFFSET_SD, PROBLEM_SD = 0.7, 0.8, 0.5
SUBJECTS = [*PATTERNS, *(name for name in ARCHETYPES if name != "puzzle")]
_NOISE = [NormalDist(0, PROBLEM_SD).inv_cdf((n + 0.5) / 15) for n in range(15)]


def logistic(x):
    return 1 / (1 + exp(-x))


def problem(number, subject, difficulty, kind="number"):
    is_puzzle = subject in PATTERNS
    return Entry(
        id=f"core/{subject}-{number}",
        set="core",
        title=f"{subject} {number}",
        kind=kind,
        archetype="puzzle" if is_puzzle else subject,
        patterns=(subject,) if is_puzzle else (),
        topic=f"{subject}-{number // 3 % 4}",
        family=f"{subject}-{number // 3}",
        difficulty=difficulty,
        par_seconds=60.0 * PAR_MINUTES[difficulty],
        follow_up=None,
        file="",
        line=0,
    )


def subject_of(entry):
    return entry.patterns[0] if entry.patterns else entry.archetype


def puzzle_bank():
    """Forty numeric problems for each pattern, eight at each difficulty."""
    return [problem(n, pattern, n % 5 + 1) for pattern in PATTERNS for n in range(40)]


def mixed_bank():
    """About the size and make-up of the built-in bank."""
    random = Random(0)
    return [
        problem(
            number,
            subject,
            random.choices(range(1, 6), [14, 27, 27, 21, 11])[0],
            "choice" if random.random() < 0.12 else "number",
        )
        for subject in SUBJECTS
        for number in range(39 if subject in PATTERNS else 75)
    ]


class Steady:
    """Never changes. Difficulty levels are one logit apart."""

    def __init__(self, seed, bank):
        self.random = Random(seed)
        ability = self.random.gauss(0, ABILITY_SD)
        self._talent = {name: ability + self.random.gauss(0, OFFSET_SD) for name in SUBJECTS}
        self._talent["puzzle"] = ability  # for a puzzle with no pattern
        self._quirk = {entry.id: self.random.gauss(0, PROBLEM_SD) for entry in bank}

    def level(self, subject, day):
        return self._talent[subject]

    def skill(self, subject, day, difficulty=3):
        """The true chance of solving an unseen problem."""
        level = self.level(subject, day) - (difficulty - 3)
        return fmean([logistic(level + noise) for noise in _NOISE])

    def chance(self, entry, day):
        return logistic(self._log_odds(entry, day))

    def answer(self, entry, day):
        """Whether it was right, and the seconds spent answering and then reading."""
        chance = self.chance(entry, day)
        is_guessed = entry.kind == "choice" and self.random.random() < 0.25
        is_right = self.random.random() < chance or is_guessed
        pace = (1.4 - 0.8 * chance) * self.random.lognormvariate(0, 0.35)
        reading = (25 if is_right else 80) * self.random.lognormvariate(0, 0.3)
        return is_right, pace * entry.par_seconds, reading

    def _log_odds(self, entry, day):
        return self.level(subject_of(entry), day) - (entry.difficulty - 3) + self._quirk[entry.id]


class Changing(Steady):
    """Learns and forgets, in two ways.

    A subject improves with each solution read: most for a problem that is new, neither trivial nor
    hopeless, and in a subject with room to improve. Half of each gain fades exponentially.

    A problem is remembered by traces that fade as a power of their age, as in ACT-R. A second trace
    on the same day is weak. Part of the memory carries over to the problem's family.
    """

    GAIN, CEILING, FADING_DAYS = 0.08, 3, 7
    MEMORY, CARRY_OVER = 3, 0.3

    def __init__(self, seed, bank):
        super().__init__(seed, bank)
        self._lasting = defaultdict(float)
        self._fading = defaultdict(lambda: (0, 0))  # its size, and on what day
        self._traces = defaultdict(list)  # by family: the problem, the day and the strength

    def level(self, subject, day):
        return super().level(subject, day) + self._lasting[subject] + self._unfaded(subject, day)

    def answer(self, entry, day):
        outcome = super().answer(entry, day)
        self.read_solution(entry, day)
        return outcome

    def read_solution(self, entry, day):
        subject, chance = subject_of(entry), self.chance(entry, day)
        seen = [when for name, when, _ in self._traces[entry.family] if name == entry.id]
        room = max(0, 1 - self.level(subject, day) / self.CEILING)
        gain = self.GAIN * room * (0.25 + 3 * chance * (1 - chance)) * (0.5 if seen else 1)
        self._lasting[subject] += gain / 2
        self._fading[subject] = (self._unfaded(subject, day) + gain / 2, day)
        self._traces[entry.family].append((entry.id, day, 0.3 if day in seen else 1))

    def _unfaded(self, subject, day):
        size, since = self._fading[subject]
        return size * exp((since - day) / self.FADING_DAYS)

    def story_chance(self, entry, day):
        """Of solving a new story that is like `entry` and of its family."""
        level = self.level(subject_of(entry), day) - (entry.difficulty - 3)
        level += self._recall(entry.family, None, day)
        return fmean([logistic(level + noise) for noise in _NOISE])

    def _log_odds(self, entry, day):
        return super()._log_odds(entry, day) + self._recall(entry.family, entry.id, day)

    def _recall(self, family, problem, day):
        memory = sum(
            strength * (1 if name == problem else self.CARRY_OVER) * (1 + day - when) ** -0.5
            for name, when, strength in self._traces[family]
        )
        return self.MEMORY * memory / (1 + memory)


class Strong(Steady):
    """Right at a fixed rate for each difficulty, however often the problem has been seen."""

    RATES = (0.99, 0.96, 0.88, 0.68, 0.42)

    def __init__(self, seed, bank):
        self.random = Random(seed)

    def chance(self, entry, day):
        return self.RATES[entry.difficulty - 1]

    def read_solution(self, entry, day):
        pass


def interview_score(learner, bank, day, shares):
    """The expected share of right answers.

    Of 100 public quant questions, 19 were a problem of the bank, 69 a new story on one of its
    methods, and 12 neither.
    """
    score = 0
    for archetype, share in shares.items():
        asked = [entry for entry in bank if entry.archetype == archetype]
        kinds = [(subject_of(entry), entry.difficulty) for entry in asked]
        unrelated = {kind: learner.skill(kind[0], day, kind[1]) for kind in set(kinds)}
        score += share * (
            0.19 * fmean([learner.chance(entry, day) for entry in asked])
            + 0.69 * fmean([learner.story_chance(entry, day) for entry in asked])
            + 0.12 * fmean([unrelated[kind] for kind in kinds])
        )
    return score
