"""Each short cut of the exact solver against plain enumeration, on models at and past its edges."""

import re
from random import Random

import pytest

from quizapp.model.errors import ModelError
from quizapp.model.exact import outcomes, ranks
from quizapp.model.exact.lowering import folds, lower
from quizapp.model.exact.rewriting import (
    compounds,
    counters,
    counts,
    decks,
    linearity,
    lists,
    pairs,
    stretches,
    tallies,
    totals,
    variables,
    windows,
)
from quizapp.model.exact.running import hoist, rounds, sums, transfers, transitions
from quizapp.model.exact.solve import solve_exactly
from quizapp.model.exact.symbolic import cuts, elimination, ordering
from quizapp.model.program import bind
from quizapp.model.syntax.source import Model
from tests.model.discrete_stories import story
from tests.model.enumeration import Enumeration, Fault, TooLarge

SEEDS = range(40)
WORDS = {
    "HAND": [
        *["die(3, size=3)", "sample([0, 1, 1, 2, 3], 3)", "randint(-1, 1, size=3)"],
        *["choice([0, 2, 3], weights=[1, 2, 1], size=3)", "flip(1/3, size=3)"],
        *["shuffle([1, 1, 2, 3])[1:]", "choice([1, 5/2], size=3)", "sample([2, 2, 2], 3)"],
    ],
    "RANKED": ["sorted(HAND)", "sorted(HAND, reverse=True)", "sorted(HAND)[1:]"],
    "FACES": ["range(4)", "range(-1, 4)", "range(1, 4, 2)", "[0, 1, 5/2]", "[2, 1, 2]"],
    "SHOWN": [*["count(xs, f)"] * 3, "(f in xs)", "count(xs, f - 1)", "count(xs, SMALL)"],
    "COMBINED": [
        *["x - y", "x + y", "x - 2 * y", "2 * x - y", "(x ORDER y)", "(x + 1 ORDER y + a)"],
        *["(x ORDER y) + 2 * (y ORDER x)", "(x ORDER y) + (x + y ORDER 2)"],
    ],
    "ADDS": [
        *["x += WHOLE", "x += WHOLE; y += WHOLE", "if TEST: {x += 1}; else: {y -= WHOLE}"],
        *["x = x + WHOLE - a", "y += x", "if flip(): {x = 0}", "x += 2; if x ORDER y: {break}"],
    ],
    "WHOLE": ["die(3)", "flip(CHANCE)", "randint(-1, 1)", "choice([0, 100])", "3 * die(2)", "a"],
    "THROW": [
        *["t += WHOLE", "t -= WHOLE", "given(flip() or a); t += WHOLE", "t += WHOLE + i"],
        *["for j in range(2): {c = die(2); t += c; if c < 2: {break}}", "t += 2 // (WHOLE + 1)"],
        *["if flip(): {continue}; t += WHOLE", "t += WHOLE; if flip(): {break}"],
    ],
    "TIMES": ["4", "die(4)", "randint(-1, 4)", "3 * a", "1, 2 * die(4), 2", "die(4), 0, -1"],
    "BIN": ["die(3) - 1", "randint(0, 2)", "die(4) // 2", "randint(-1, 1)", "die(3)", "a + flip()"],
    "BEST": ["max", "min"],
    "LEVEL": ["SMALL", "SMALL", "3/2"],
    "WIDE": ["die(14)", "2 * die(14)", "randint(-13, 0)", "binomial(13, 1/3)"],
    "PLACED": ["xs[i]", "xs[i]", "xs[i - 1]", "xs[i] * xs[i]", "xs[i] + xs[0]"],
    "DEAL": ["sample(range(5), 3)", "shuffle([0, 1, 1, 4])[:2]", "sample([-1, 0, 3, 3], 2)"],
    "FACE": ["v % 2", "v / 2", "max(v - 1, 0)", "v ORDER SMALL", "6 // v", "v + a", "v * flip()"],
    "TALLY": [
        *["bins[BIN] += 1", "bins[BIN] += 1", "c = BIN; bins[2 - c] += 1", "bins[i] += 1"],
        *["b = (b + flip()) % 3; bins[b] += 1", "u = BIN; bins[u] += 1", "bins[BIN] += 2"],
    ],
    "STOP": ["break", "continue", "t = 0; break", "return RESULT", "given(flip())", "a = 0"],
    "PACK": ["shuffle([0, 1, 1, 3, 3])", "sample([-1, 0, 0, 2, 5], 4)", "shuffle([1, 1/2, 2, 2])"],
    "PART": ["2:4", "2:4", "-2:", "1:3", "3:1:-1", ":2"],
    "OF": ["sum", "sum", "max", "min", "any", "all", "mean", "distinct"],
    "GROWS": [
        *["x += WHOLE", "x *= WHOLE", "x = 2 * x + flip()", "c = WHOLE; x += c * c", "x *= die(3)"],
        *[
            "x *= die(2); x -= flip()",
            "x *= die(3); y = max(x, y)",
            "y += 1; x *= y",
            "x *= 2; y += x",
        ],
        *["x += flip(); y += die(2)", "x *= 2; x = x // die(2)", "x *= 3; u += x ORDER 4"],
    ],
    "SEEN": [
        *["x", "x", "x + y", "x - SMALL", "x // 2", "x * y", "max(x, y)", "x - y", "x + WHOLE"],
        *["x % 3", "(x + y) % 4", "x // 2 % 2", "min(x, 3) % 2", "(x if a else y)", "x / 2"],
        *["(x in [2, 5])"],
    ],
    "POINT": [
        *["if flip(CHANCE): {x += 1}; else: {y += 1}", "c = flip(); x += c; y += 1 - c"],
        *["if flip(): {x += 2}; else: {y += 1}", "if flip(): {x += y}; else: {y += 1}"],
        *["x += 1; y += 2 * flip()", "x += flip(); y += 1; if flip(): {x = 0}"],
    ],
    "LEAD": ["x - y", "x - y", "y - x", "abs(x - y)", "x - 2 * y", "(x > y + 1)", "x + y"],
    "POOL": [
        *["HAND", "HAND", "RANKED", "[die(2), die(3), die(2)]", "sample([0, 0, 1, 2, 2, 4], 4)"],
        *["join(die(2, size=2), sample([0, 1, 3], 2))", "[die(3)] * 3", "[die(2), 2, flip()]"],
    ],
    "VIEW": [
        *["xs[1:]", "xs[:2]", "xs[::-1]", "sorted(xs)[1:]", "sorted(xs)[::2]", "xs % 2", "xs"],
        *["[count(xs, v) for v in xs]", "sorted([count(xs, v) for v in range(4)])", "cumsum(xs)"],
        *["diff(sorted(xs))", "join(xs, xs[:1])", "[FACE for v in xs]", "xs - sorted(xs)"],
        *["sorted(xs) if xs[0] else xs", "sorted(xs, reverse=True)", "2 - xs"],
    ],
    "LIST": ["xs", "ys"],
    "SPOT": ["0", "1", "-1", "2"],
    "SCORE": [
        *["OF(LIST)"] * 3,
        *["median(LIST)", "LIST[SPOT]", "sorted(LIST)[SPOT]", "sum(sorted(LIST)[-2:])", "t", "u"],
        *["count(LIST, SMALL)", "count(LIST, BEST(LIST))", "(LIST[SPOT] in LIST)", "distinct(ys)"],
        *["OF(v for v in LIST if count(LIST, v) ORDER 2)", "OF(LIST ORDER BEST(LIST))"],
        *["len([v for v in LIST if v ORDER SMALL])", "sum(FACE for v in LIST)", "LEVEL"],
        "OF(v ORDER w for v in xs for w in ys)",
    ],
    "MIXED": [
        *["SCORE", "SCORE", "SCORE - SCORE", "SCORE + 2 * SCORE", "SCORE * SCORE", "SCORE % 3"],
        *["(SCORE ORDER SCORE)", "(BEST(SCORE, SMALL) ORDER LEVEL)", "BEST(SCORE, SCORE, 2)"],
        *["(SCORE and SCORE)", "(SCORE if SCORE ORDER SMALL else SCORE)", "abs(SCORE - 2)"],
        *["6 // SCORE", "SCORE / 2", "[5, 0, 7, 1, 1][count(xs, 2)]", "(not SCORE)"],
    ],
    "USE": [
        *["t += MIXED", "t = MIXED", "u = MIXED", "given(MIXED)", "if MIXED: {return RESULT}"],
        *["if MIXED: {t = MIXED}; else: {u -= SCORE}", "if MIXED: {given(SCORE ORDER SMALL)}"],
        *["for v in LIST: {t = 2 * t + v; if v ORDER SCORE: {STOP}}", "if SCORE: {w = 1}; t += w"],
    ],
    "ROW": ["die(3, size=4)", "shuffle([0, 1, 1, 2])", "sample([0, 0, 1, 2, 2], 4)"],
    "SPAN": ["1, 3", "1, 3", "1, 3", "2, 3", "1, 4", "3", "1, 3, 2"],
    "NEAR": ["xs[i]", "xs[i]", "xs[i - 1]", "xs[i + 1]"],
    "EDGE": ["9", "9", "9", "10", "-1, 9"],
    "APART": [*["i", "-1 - i", "i + 2"] * 2, "2 * i", "2 * i + 1", "i - 1", "4 * i"],
    "OTHERS": ["i", "i", "i + 1, 4", "i + 1, 4", "i + 1", "4", "1, i"],
    "PAIRED": [
        *["xs[i] == xs[j]", "xs[i] + xs[j] ORDER 3", "xs[i] * xs[j] / 2"] * 2,
        "xs[i] ORDER xs[j]",
        *["abs(xs[i] - xs[j])", "xs[i] + xs[j] > i", "2 // (xs[i] + xs[j])", "xs[j] + flip()"],
    ],
    "JOINED": ["sum", "any", "all"],
    "QUIT": ["return RESULT", "given(flip())", "y = 1"],
    "CARDS": ["shuffle(range(5))", "sample([0, 1, 2, 3, 3, 4], 4)"],
    "ASKED": [
        *["OF(FACE for v in LIST)", "OF(LIST % 2)", "xs[0] % 2 ORDER ys[1] % 2", "LIST[a] < 2"],
        *["count(LIST, SMALL)", "[5, 5, 6, 6, 6][LIST[0]]", "(LIST[1] in [0, 3])", "OF(LIST)"],
        *["ds[xs[0] % 2] > 2", "OF(join(xs, ys) > 2)", "xs[0] == ys[0]", "len(LIST)"],
    ],
    "TESTED": ["t ORDER LEVEL", "LEVEL ORDER t", "t % 2", "t"],
}

# For each short cut: a function that gives something only when it is taken, and its stories.
SHORT_CUTS = {
    "merged totals": (
        (totals, "_merged"),
        "x = y = 0; for i in range(2): {ADDS}; t = COMBINED",
        "x = sum(HAND); y = BEST(HAND); t = COMBINED",
        "for k in range(2): {x = a; y = WHOLE; for i in range(2): {ADDS}; t += COMBINED}",
        "x = WHOLE; if TEST: {y = WHOLE; t = COMBINED}",
        "x = WHOLE; y = WHOLE; z = WHOLE; if TEST: {y += WHOLE}; t = z + COMBINED",
    ),
    "powers": (
        (sums, "_totals"),
        "t = WHOLE; for i in range(TIMES): {THROW}; t *= t",
    ),
    "sums in some of the trials": (
        (sums, "_totals"),
        "t = sum(die(3, size=3)); t = t ORDER 5",
        "if flip(): {return RESULT}; t = sum(die(3, size=3)); t *= t",
        "if flip(): {t = sum(die(3, size=3))}; t *= t",
        "for i in range(2): {if flip(): {STOP}}; t += sum(die(3, size=3)); t *= t",
        "t = sum(die(2, size=3)); if t ORDER 4: {return RESULT}; u = sum(die(2, size=3)); u *= u",
    ),
    "a sum added in place": (
        (lower.Lowering, "added_in_place"),
        "for i in range(2): {t += sum(WHOLE ORDER 1 for _ in range(3 - t))}; t *= t",
        "t = die(3); t -= sum(j + flip() for j in range(t) if TEST); u += sum(t for j in range(u))",
    ),
    "gains drawn at once": (
        (hoist, "apply"),
        "x = y = i = 0; while i < 2: {i += 1; ADDS; ADDS}; t = x * y + COMBINED",
        "x = y = 0; while x < 2: {x += 1; c = WHOLE; if c ORDER 1: {y += c; u -= WHOLE}; t += c*y}",
    ),
    "a ratio of whole numbers": (
        (outcomes, "so_many_in"),
        "for i in range(3): {t += flip((t + SMALL) / (i + SMALL))}",
        "for i in range(3): {t += flip((1 + t) / (i + die(3) + 2))}; t *= t",
        "t = flip(-die(2) / (-1 - die(2)))",
    ),
    "one place when sorted": (
        (ranks.Ranks, "_one_place"),
        "t = BEST(HAND); u = RANKED[1]",
    ),
    "convolution": (
        (transitions.Transitions, "convolved"),
        "a = 0; t = WIDE + flip(); t += WIDE; t *= t",
        "x = WIDE; y = WIDE; t = x ORDER y",
    ),
    "known moves": (
        (rounds, "by_known_moves"),
        "for i in range(9): {b = min(b + flip(CHANCE), 6); t += b; if b > 4 and TEST: {JUMP}}",
        "for i in range(8): {b = b + 1 if flip(1 / (b + 1)) else 0; if b == 5: {STOP}}; u += b",
    ),
    "matrix power": (
        (transfers, "_powered"),
        "for i in range(9): {b = (b + WHOLE) % 3; if b ORDER a and TEST: {JUMP}; a = flip()}",
        "for i in range(8): {b = b + 1 if flip(CHANCE) else 0; if b > 1: {b = 0; JUMP}}; u += b",
    ),
    "generating functions": (
        (rounds, "by_generating_functions"),
        "for i in range(5): {c = die(2); t += c * a - flip(); a = c - 1; if TEST: {STOP}}; t *= t",
        "for i in range(4): {t += WHOLE + i * a; a = flip(); u += a; if TEST: {STOP}}; t *= t",
        "xs = die(3, size=5); t = sum(xs) * BEST(xs); u = SMALL in xs",
    ),
    "counts": (
        (counts._Counts, "installed"),
        "xs = HAND; for f in FACES: {t = 2 * t + SHOWN + flip(a / 2); if SHOWN > 1: {JUMP}}",
        "xs = HAND; for f in FACES: {if flip(a / 2): {t += SHOWN}}; u = count(xs, SMALL)",
        "xs = HAND; ys = [SHOWN + die(1 + a) for f in FACES]; u = 1 in xs; t = REDUCE(ys)",
        "while flip() and b < 1: {b += 1}; xs = HAND; t = REDUCE(SHOWN > b for f in xs)",
    ),
    "counts, as terms": (
        (lists, "solved_by_face"),
        "xs = HAND; for f in FACES: {t = 2 * t + SHOWN; if SHOWN > 1: {JUMP}}",
        "xs = HAND; for f in FACES: {if TEST: {t += SHOWN}}; u = count(xs, SMALL)",
        "xs = HAND; ys = [SHOWN for f in FACES]; u = 1 in xs; t = REDUCE(ys)",
        "xs = HAND; t = REDUCE(f + SHOWN ORDER SMALL for f in xs)",
        "xs = HAND; t = REDUCE(count(xs, f) for f in xs if f ORDER SMALL)",
    ),
    "largest count": (
        (elimination, "_by_largest_count"),
        "xs = HAND; t = max(count(xs, f) for f in xs)",
        "xs = HAND; t = max(SHOWN for f in FACES)",
        "xs = HAND; ys = [count(xs, f) for f in range(-1, 4)]; if TEST: {t = max(ys)}",
    ),
    "extremes": (
        (lists, "extremes_only"),
        "xs = HAND; t = BEST(xs); if TEST: {u = BEST(xs) * min(xs)}",
    ),
    "sorted in order": (
        (lists, "solved_by_face"),
        "xs = RANKED; for i in range(SMALL, 3): {if TEST: {t = 3 * t + PLACED}}",
        "xs = RANKED; ys = RANKED; t = REDUCE(PLACED > ys[i] for i in range(2))",
    ),
    "mapped decks": (
        (decks, "mapped_draw"),
        "ys = DEAL; zs = [FACE for v in ys]; t = REDUCE(zs); u = zs[0]",
        "t = REDUCE(FACE for v in DEAL); u = count(DEAL, SMALL)",
    ),
    "hands of one deal": (
        (lists, "solved_by_face"),
        "ds = PACK; t = OF(ds[:2]); u = OF(ds[PART])",
        "ds = PACK; xs = ds[:2]; ys = ds[PART]; t = OF(xs) ORDER OF(ys); u = OF(FACE for v in ys)",
        "ds = PACK; xs = ds[PART]; if TEST: {xs = ds[PART]}; t = OF(xs) + OF(ds[:1])",
        "ds = PACK; t = OF(FACE for v in ds) * count(ds, SMALL); u = OF(ds > SMALL)",
    ),
    "any reading of hands": (
        (lists, "solved_by_face"),
        "xs = POOL; ys = VIEW; USE; USE",
        "xs = POOL; ys = POOL; USE; USE",
        "xs = POOL; ys = VIEW; xs[SPOT] = WHOLE; USE; USE",
        "c = die(3); xs = POOL; ys = VIEW; u = count(xs, c); USE",
        "for k in range(2): {xs = POOL; ys = VIEW; USE; if SCORE ORDER SMALL: {STOP}}",
        "xs = POOL; ys = VIEW; USE; t += flip(a / 2); USE",
        "xs = POOL; ys = [0, 1, 2]; while b < 2 and flip(): {b += 1; USE}; USE",
    ),
    "a total that is read more than once": (
        (elimination, "around_a_total"),
        "xs = POOL; t = sum(xs); if SMALL in xs and t ORDER 4: {t += 2}; given(t ORDER SCORE)",
        "xs = POOL; ys = VIEW; given(SCORE); u = 6 // (sum(ys) + 9); t = BEST(sum(ys), SCORE)",
    ),
    "a window": (
        (lists, "in_a_window"),
        "xs = ROW; for i in range(SPAN): {t = 2 * t + (NEAR ORDER NEAR); if NEAR > 1: {STOP}}",
        "xs = ROW; t = REDUCE(NEAR - NEAR for i in range(SPAN) if NEAR ORDER SMALL)",
        "xs = ROW; ys = ROW; t = sum(a and NEAR ORDER ys[i] * ys[i - 1] for i in range(SPAN))",
        "xs = ROW; zs = HAND; u = OF(zs) * zs[0]; t = OF([NEAR * NEAR for i in range(SPAN)])",
    ),
    "a window on slices, or on places that never recur": (
        (windows, "_installed"),
        "xs = flip(1/3, size=10); t = OF([OF(xs[i:i + 2]) for i in range(EDGE)]); t *= t",
        "xs = ROW; t = OF([xs[APART] ORDER xs[APART] for i in range(2)])",
        "xs = ROW; for i in [0, 1]: {if TEST: {t += xs[APART]}; u = 2 * u + xs[APART]; t *= t}",
    ),
    "scores as dice": (
        (compounds, "_as_dice"),
        "xs = [WHOLE ORDER die(2) for _ in range(3)]; ys = VIEW; USE",
        "xs = [die(2) / WHOLE for _ in range(3)]; ys = xs; if TEST: {t = SCORE}",
        "xs = array(HAND) - array(flip(size=3)) * 2; ys = VIEW; t = SCORE",
        "if a > SMALL: {t = median([2 // randint(0, 1) for _ in range(2)])}",
        "t = OF([die(2) in die(3, size=2) for _ in range(3)]); u = OF(array(HAND) % 2)",
        "xs = HAND; xs = [die(2) if v ORDER SMALL else FACE for v in xs]; ys = VIEW; t = SCORE",
        "xs = [die(2) for _ in range(3)]; for i in [0, 1]: {xs = [FACE for v in xs]; t += OF(xs)}",
    ),
    "parts drawn apart": (
        (lists, "drawn_apart"),
        "xs = ROW; t = xs[APART] ORDER OF(xs[PART])",
        "xs = ROW; t = OF(xs[:2]) - OF(xs[PART]); u = OF(xs[:2])",
        "xs = die(3, size=4); for i in range(2): {t += xs[0] * OF(xs[PART])}",
        "xs = flip(1/3, size=4); if OF(xs[::2]): {t = sorted(xs[PART])[0]}; else: {t = xs[1]}",
    ),
    "pairs": (
        (pairs, "_by_counts"),
        "xs = ROW; t = JOINED([PAIRED for i in range(4) for j in range(OTHERS)]); t *= t",
        "xs = ROW; t = JOINED(2 for i in range(4) for j in range(OTHERS) if PAIRED); u = xs[0]",
        "xs = ROW; t = len([j for i in range(4) for j in range(4) if i ORDER j if PAIRED]); t *= t",
    ),
    "totals drawn late": (
        (lists, "_is_total"),
        "x = OF(HAND); y = sum(HAND); if TEST: {QUIT}; z = BEST(HAND); t = x > y and x ORDER z",
        "x = sum(DEAL); y = sum(DEAL); z = OF(DEAL); for i in range(2): {t += y}; u = x - z",
    ),
    "a median or a variance": (
        (folds.Folds, "summary"),
        "t = median(POOL); u = median(ROW)",
        "t = var(POOL); u = var(ROW, ddof=SMALL)",
    ),
    "a name that is used again": (
        (lists, "renamed_apart"),
        "xs = HAND; t = OF(xs); if TEST: {xs = HAND; u = OF(xs)}; b = OF(xs)",
        "if TEST: {xs = HAND; t = OF(xs)}; xs = HAND; xs[0] = 1; u = OF(xs); xs = DEAL; b = OF(xs)",
        "xs = HAND; for i in range(2): {t += OF(xs); xs = HAND; u += xs[SPOT]}",
        "for k in range(1, 3): {xs = die(3, size=k); t += OF(xs); if TEST: {STOP}}",
        "if flip(): {xs = HAND; u = OF(xs)}; else: {xs = HAND}; t = OF(xs)",
    ),
    "copies": (
        (variables, "replaced"),
        "xs = HAND; ys = xs; t = OF(ys); x = t; if TEST: {t += 1}; u = x + OF(xs)",
        "x = WHOLE; y = x; x += WHOLE; z = y; t = COMBINED + z",
        "if flip(): {x = WHOLE}; y = x; z = WHOLE; t = z",
    ),
    "cards that are alike": (
        (decks, "questions_about"),
        "ds = CARDS; xs = ds[:2]; ys = ds[2:4]; t = ASKED; u = ASKED",
        "ds = CARDS; xs = join(ds[:1], [4]); ys = [v for v in ds[1:3]]; t = ASKED",
        "ds = CARDS; t = len([v for v in ds[1:] if FACE]); u = ds[0] ORDER SMALL",
        "ds = CARDS; v = 7; for c in ds[:3]: {t = 2 * t + (FACE); v = c}; u = count(ds, SMALL)",
        "ds = CARDS; xs = ds[:2]; ys = ds[2:4]; if ASKED: {xs = ys}; t = ASKED",
    ),
    "a wild card, or ranks and suits": (
        (stretches, "better_order"),
        "xs = POOL; w = count(xs, SMALL); t = OF([count(xs, f) + w ORDER 2 for f in FACES]); USE",
        "xs = sample(range(4), 3); t = OF([count(xs % 2, f) for f in FACES]) * sum(xs // 2)",
        "xs = sample(range(6), 2); t = (distinct(xs % 3) ORDER 2) + distinct(xs // 3) * OF(xs)",
        "xs = die(4, size=3); ys = xs % 2; t = OF([count(ys, v) for v in ys]) * distinct(xs)",
        "xs = HAND; ys = HAND; t = sum(count(xs, 3) * count(ys, f) ORDER f for f in FACES)",
        "xs = HAND; ys = sorted([count(xs, f) + count(xs, 2) for f in FACES]); t = ys[SPOT]",
    ),
    "parts of like draws": (
        (lists, "summarised"),
        "xs = die(3, size=4); t = OF(xs) + xs[SPOT]; u = OF(xs[PART])",
        "xs = flip(1/3, size=4); given(OF(xs[PART]) or a); t = OF(FACE for v in xs[:3]) - xs[SPOT]",
        "xs = PACK; t = OF(xs) + count(xs, SMALL); u = OF(FACE for v in xs); b = 2 // min(xs)",
        "xs = HAND; t = sum(FACE for v in xs if v ORDER SMALL); u = len([FACE for v in xs if v])",
        "xs = die(2 + a, size=4); t = OF(xs[:2] > xs[PART]) + OF(xs[1:] * 2); u = xs[SPOT]",
    ),
    "tallies": (
        (tallies, "_balls"),
        "bins = zeros(3); for i in range(3): {TALLY}; t = REDUCE(bins)",
        "bins = [0, 0, 0]; for v in HAND: {bins[v // 2] += 1}; t = REDUCE(bins)",
        "bins = zeros(3); for i in range(3): {TALLY}; t = bins[a]; u = bins[2]",
    ),
    "values that no test tells apart": (
        (counters, "apply"),
        "x = y = SMALL; for i in range(4): {GROWS}; t = SEEN ORDER LEVEL",
        "x = WHOLE; y = 5; for i in range(3): {GROWS; GROWS}; t = (SEEN ORDER 7) + (SEEN ORDER 2)",
        "x = y = i = 1; while i < 4 and flip(): {i += 1; GROWS; if SEEN ORDER 3: {JUMP}}; t = x>4",
    ),
    "level scores": (
        (counters, "_levelled"),
        "x = y = i = 0; while i < 6 and (x < 1 or LEAD ORDER 2): {i += 1; POINT}; t = LEAD",
        "x = 1; y = i = 0; while i < 6: {i += 1; POINT; u += LEAD ORDER 1 and y > 0}; t = x > 2",
    ),
    "rounded extremes": (
        (counters, "_rival"),
        "for i in range(3): {t = BEST(t, WHOLE); u += t ORDER LEVEL}; t = TESTED",
        "b = BEST(v + flip() for v in HAND); t = (b ORDER LEVEL) + (LEVEL ORDER b)",
    ),
}


@pytest.mark.parametrize("name", SHORT_CUTS)
def test_a_short_cut_matches_enumeration(name, monkeypatch):
    (owner, attribute), *stories = SHORT_CUTS[name]
    short_cut, taken = getattr(owner, attribute), set()

    def watched(*args, **options):
        if result := short_cut(*args, **options):
            taken.add(source)
        return result

    monkeypatch.setattr(owner, attribute, watched)
    # These models are too small for a transfer matrix, or for elimination, to pay.
    monkeypatch.setattr(rounds, "_FEW_STEPS", 0)
    monkeypatch.setattr(rounds, "_MOSTLY_OLD", 0.6)
    monkeypatch.setattr(stretches, "_FEW_HANDS", 0)
    monkeypatch.setattr(stretches, "_LEAST_STEPS", 100_000)
    monkeypatch.setattr(cuts, "_MANY_COUNTS", 2)
    monkeypatch.setattr(ordering, "_WIDELY_READ", 1)
    monkeypatch.setattr(transitions, "_FEW_VALUES", 12)
    monkeypatch.setattr(transfers, "_FEWEST_TOTALS", 1)
    monkeypatch.setattr(transfers, "_PRODUCTS_PER_STEP", 1_000)
    for seed in SEEDS:
        source = story(Random(seed), STORY=stories, **WORDS)
        _matches_enumeration(source)
    assert len(taken) >= len(SEEDS) // 8


TOTALS = [
    "t = sum(PAIRED for i in range(4) for j in range(OTHERS))",
    "t = mean([NEAR ORDER NEAR for i in range(SPAN)]) + 2 * len([i for i in [0, 2] if NEAR])",
    "t = sum(xs == array(range(4))) - sum(diff(xs) ORDER a) / 2",
    "t = sum(OF(xs[i:i + 2]) for i in range(3))",
    "t = sum(xs[1:] ORDER xs[:3]) * FACTOR",
    "t = sum(xs[APART] * i for i in range(2)); t = t * FACTOR",
    "for i in range(4):\n for j in range(OTHERS):\n  if PAIRED: t += 1\n  else: t += xs[j] / 2",
    "for i in range(1, 3):\n for j in range(i): t += NEAR\n t += ADDED",
    "for i in range(4):\n if i ORDER 2: t += ADDED\n if xs[i] == i: t += 1",
]


def test_linearity_of_expectation_matches_enumeration(monkeypatch):
    shortened, taken = linearity._shortened, []

    def watched(*args):
        taken.append(shortened(*args))
        return taken[-1]

    monkeypatch.setattr(linearity, "_shortened", watched)
    words = WORDS | {
        "TOTAL": TOTALS,
        "ADDED": ["j", "i", "t", "a", "xs[i] * xs[0]", "xs[i]", "die(2) * xs[i]"],
        "FACTOR": ["3", "3", "a", "xs[0]", "t"],
        "END": ["t", "t", "t / 4 + a", "2 * t - 1", "t * t", "t > 1", "t + xs[0]"],
        "FIRST": ["a = 1", "a = flip()", "given(a or flip())", "if flip(): return 7", "a = xs[1]"],
        "SMALL": ["0", "1", "2"],
        "ORDER": ["<", ">=", "==", "!="],
    }
    for seed in range(4 * len(SEEDS)):
        random = Random(SEEDS[0] + seed)
        source = "a = j = t = 0\nxs = ROW\nFIRST\nTOTAL\nreturn END"
        while word := re.search("[A-Z]{2,}", source):
            source = source.replace(word[0], random.choice(words[word[0]]), 1)
        _matches_enumeration(source)
    assert len(taken) >= len(SEEDS) // 2


def _matches_enumeration(source):
    try:
        program = bind(Model(source), {})
        expected = Enumeration(program, limit=8_000).answer if program.body else None
    except (ModelError, TooLarge):
        return
    except Fault:
        with pytest.raises(ModelError):
            solve_exactly(program)
        return
    if isinstance(expected, float):
        assert solve_exactly(program) == pytest.approx(expected), source
    elif expected is not None:
        assert solve_exactly(program) == expected, source
