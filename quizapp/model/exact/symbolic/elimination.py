"""The joint law of some terms, by fixing the count of one face after another.

A state is what is left of the terms, and how many items each hand has still to place. One total is
kept out of the state: the ways to reach each of its values are the digits of one long integer, so
that adding to the total is a shift (Kronecker substitution).
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial
from typing import Any

from msgspec.structs import replace

from quizapp.model.exact.outcomes import Chances
from quizapp.model.exact.symbolic.cuts import around_a_total, evaluated, innermost
from quizapp.model.exact.symbolic.hands import Hands
from quizapp.model.exact.symbolic.terms import Symbolic, Term, bounds

Residual = tuple[Symbolic, Symbolic]  # what is still to be added to the total, and the other terms
# Its digits are the items that each hand has still to place, and then the cards of the present face
# that have been taken from each deck.
Unplaced = int
States = dict[Residual, dict[Unplaced, int]]

_LONGEST_TOTAL = 4_000_000  # bits
_STEPS_PER_MOVE = 0.5
_BITS_PER_STEP = 8_000
_FACES_FORESEEN = 3


def joint_law(hands: Hands, is_kept: Symbolic, terms: Sequence[Symbolic]) -> Chances:
    """Each outcome holds `is_kept` and then the terms."""
    outcome = hands.algebra.together(is_kept, *terms)
    return _by_largest_count(hands, outcome) or _eliminated(hands, outcome)


def _by_largest_count(hands: Hands, outcome: Symbolic) -> Chances | None:
    """For a function of how often the commonest face shows, as in a birthday problem."""
    if len(hands.all) != 1:
        return None
    algebra, (hand,) = hands.algebra, hands.all
    urn, inner = replace(hand.urn, size=len(hand.serials)), innermost(algebra, outcome)
    if not (urn.has_many_faces and type(inner) is Term and inner.args[:1] == (max,)):
        return None
    if inner is not algebra.fold(partial(algebra.extreme, max), hand.counts.values(), 0):
        return None
    most, ways = zip(*urn.largest_count(algebra.budget), strict=True)
    return [*zip(evaluated(algebra, outcome, {inner: most}), ways, strict=True)]


def _eliminated(hands: Hands, outcome: Symbolic) -> Chances:
    elimination, algebra = _Elimination(hands), hands.algebra
    cut = around_a_total(algebra, outcome, _LONGEST_TOTAL // elimination.digit_bits)
    if cut is None:
        return [*elimination.run(0, outcome).items()]
    total, others = cut
    is_kept = outcome.args[0] if outcome.args[0] in others else 1
    law: dict[tuple[Any, ...], int] = defaultdict(int)
    width, rows = elimination.digit_bits // 8, list[tuple[Any, ...]]()
    settled = elimination.run(total, algebra.together(is_kept, *others))
    for (kept, *values), packed in settled.items():
        if not kept:
            law[algebra.together(0, *outcome.args[1:])] += packed % (256**width - 1)  # digit sum
            continue
        digits = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
        algebra.budget.spend(len(digits) / width)
        for value, start in enumerate(range(0, len(digits), width), int(total.low)):
            if ways := int.from_bytes(digits[start : start + width], "little"):
                rows.append((ways, value, *values))
    if rows:
        all_ways, *columns = zip(*rows, strict=True)
        outcomes = evaluated(algebra, outcome, dict(zip((total, *others), columns, strict=True)))
        for each, ways in zip(outcomes, all_ways, strict=True):
            law[each] += ways
    return [*law.items()]


class _Elimination:
    def __init__(self, hands: Hands) -> None:
        self.hands, self.algebra, self.budget = hands, hands.algebra, hands.algebra.budget
        self.urns = urns = [hand.urn for hand in hands.all]
        self.sizes = [len(hand.serials) for hand in hands.all]
        self.weights = [dict(zip(urn.faces, urn.weights, strict=True)) for urn in urns]
        self.masses = [sum(urn.weights) for urn in urns]  # of the faces not yet taken
        # The hands that are dealt from the same deck as each, itself included.
        self.sharing = [
            [other for other, deck in enumerate(urns) if deck is urn] if urn.is_dealt else [number]
            for number, urn in enumerate(urns)
        ]
        self.base = sum(self.sizes) + 1
        self.start = sum([size * self.base**hand for hand, size in enumerate(self.sizes)])
        self.digit_bits = 8 * (self._completions(self.start).bit_length() // 8 + 2)

    def _completions(self, unplaced: Unplaced) -> int:
        """The ways to place what is left on the faces not yet taken."""
        ways, masses = 1, self.masses.copy()
        for urn, (deck, *_) in zip(self.urns, self.sharing, strict=True):
            unplaced, left = divmod(unplaced, self.base)
            ways *= urn.hands(masses[deck], left)
            masses[deck] = max(masses[deck] - left, 0)
        return ways

    def run(self, total: Symbolic, others: Symbolic) -> dict[tuple[Any, ...], int]:
        """The packed ways to reach each value of `others`."""
        states: States = {(total, others): {self.start: 1}}
        settled: dict[tuple[Any, ...], int] = defaultdict(int)
        faces_left = max(map(len, self.weights), default=0)
        while True:
            for residual in [*filter(_is_settled, states)]:
                for unplaced, ways in states.pop(residual).items():
                    if completions := self._completions(unplaced):
                        settled[residual[1]] += ways * completions
            if not states:
                return settled
            # A face that no term reads is never taken.
            level = min([x.level for residual in states for x in residual if type(x) is Term])
            face, allowed = self.hands.face_at(level), self.budget.left
            for hand, weights in enumerate(self.weights):
                if face in weights:
                    states = self._placed(states, face, hand)
            for hand, weights in enumerate(self.weights):
                self.masses[hand] -= weights.get(face, 0)
            # The later faces seldom cost much less, so a hopeless case stops here.
            faces_left -= 1
            self.budget.expect((allowed - self.budget.left) * min(faces_left / 4, _FACES_FORESEEN))

    def _placed(self, states: States, face: int, hand: int) -> States:
        """The states once it is known how many of a hand's items show a face."""
        algebra, level, base = self.algebra, self.hands.level(face, hand), self.base
        own, deck = self._digits(hand)
        splits = cache(partial(self._splits, face, hand))
        after: States = defaultdict(lambda: defaultdict(int))
        for residual, by_unplaced in states.items():
            floor, moves = bounds(residual[0])[0], []
            for total, others in zip(*algebra.columns(residual, level), strict=True):
                gain, rest = bounds(total)[0] - floor, algebra.split(total)[1]
                moves.append((after[rest, others], int(gain) * self.digit_bits))
            # Once the answer is settled, it does not matter where the hand's other items go.
            is_over = len(self.sharing[hand]) == 1 and _is_settled((rest, others))
            most, work = len(moves) - 1 if is_over else self.sizes[hand], 4 * len(moves)
            moves += moves[-1:] * (most + 1 - len(moves))
            for unplaced, ways in by_unplaced.items():
                rows = splits(unplaced // own % base, unplaced // deck % base, most)
                for copies, change, picks in rows:
                    target, shift = moves[copies]
                    target[unplaced + change] += ways * picks << shift
                work += 1 + len(rows)
            length = ways.bit_length() + moves[-1][1]
            self.budget.spend(work * (_STEPS_PER_MOVE + length / _BITS_PER_STEP))
        return {residual: by_unplaced for residual, by_unplaced in after.items() if by_unplaced}

    def _digits(self, hand: int) -> tuple[int, int]:
        """The units in `Unplaced` of a hand's items, and of the cards taken from its deck."""
        return self.base**hand, self.base ** (len(self.urns) + self.sharing[hand][0])

    def _splits(
        self, face: int, hand: int, left: int, taken: int, most: int
    ) -> list[tuple[int, int, int]]:
        """Each number of copies up to `most`, its change to `Unplaced`, and its ways."""
        (own, deck), is_last = self._digits(hand), hand == self.sharing[hand][-1]
        weight, mass = self.weights[hand][face] - taken, self.masses[hand] - taken
        rows = self.urns[hand].splits(self.budget, weight, mass, left, min(most, left))
        return [
            (k, (-taken if is_last else k) * deck - (left if k == most else k) * own, picks)
            for k, picks, _ in rows
        ]


def _is_settled(residual: Residual) -> bool:
    return type(residual[0]) is not Term and type(residual[1]) is not Term
