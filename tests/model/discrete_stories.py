"""Writes random discrete models in the shapes that the exact solver treats specially."""

import re

# A capital word stands for one of its alternatives, picked afresh each time.
GRAMMAR = {
    "SMALL": ["0", "1", "2", "3"],
    "CHANCE": ["1/2", "1/3", "3/4", "2/3", "1"],
    "ORDER": ["==", "!=", "<", "<=", ">", ">="],
    "DRAW": [
        *["flip(CHANCE)", "die(3)", "die(2)", "randint(-1, 1)", "binomial(3, CHANCE)"],
        *["choice([0, 1/2, 4])", "choice([1, 2, 2], weights=[1, 0, 3])", "flip(1 / (1 + abs(a)))"],
    ],
    "FOUR": [
        *["die(3, size=4)", "flip(CHANCE, size=4)", "randint(-1, 1, size=4)", "shuffle(range(4))"],
        *["shuffle([0, 1, 1, 3])", "sample([0, 0, 1, 2, 2], 4)", "sample(range(5), 4)"],
        *["choice([0, 2, 3], weights=[1, 2, 1], size=4)", "flip([1/2, 1/3, 1, 1/4])"],
        *["[die(2) + i for i in range(4)]", "flip(1 / (1 + abs(a)), size=4)"],
        *["shuffle([a, 1, 1, 2])", "binomial(2, 1/3, size=4)", "die(2, size=6)[1:5]"],
    ],
    "MAPPED": [
        *["LIST", "LIST", "LIST", "(LIST ORDER SMALL)", "(LIST % 2)", "(LIST // 2)", "(2 - LIST)"],
        *["cumsum(LIST)", "diff(LIST)", "sorted(LIST)", "diff(sorted(LIST))", "sorted(LIST)[-2:]"],
        *["sorted(LIST)[1:3]", "sorted(LIST, reverse=True)[:3]", "LIST[:2]", "LIST[::-1]"],
        *[
            "(LIST ORDER flip(size=4))",
            "(LIST - a)",
            "[v * v for v in LIST]",
            "(6 / (LIST + SMALL))",
        ],
    ],
    "LIST": ["xs", "xs", "FOUR"],
    "REDUCE": [
        "sum",
        "sum",
        "min",
        "max",
        "any",
        "all",
        "distinct",
        "mean",
        "median",
        "prod",
        "len",
    ],
    "SUMMARY": [
        *["REDUCE(MAPPED)", "REDUCE(MAPPED)", "REDUCE(LIST)", "count(MAPPED, SMALL)", "var(LIST)"],
        *["argmax(MAPPED)", "MAPPED[0]", "MAPPED[-1]", "(SMALL in LIST)", "choice(LIST)"],
        *["REDUCE(v ORDER SMALL for v in MAPPED)", "REDUCE(v + flip() for v in LIST if v > 0)"],
        *["REDUCE(DRAW for k in range(die(2)))", "REDUCE(2 // v for v in LIST)", "LIST[a]"],
        *["sum(count(xs, v) for v in xs)", "REDUCE(NEAR ORDER NEAR for i in range(SMALL, 4))"],
        *[
            "REDUCE(die(2, size=die(2)))",
            "REDUCE(die(3, size=1 + flip()) ORDER a)",
            "sum(xs[a:a + 2])",
        ],
    ],
    "NEAR": ["xs[i]", "xs[i]", "xs[i - 1]", "xs[(i + 1) % 4]", "xs[0]", "xs[i - 2]", "i"],
    "ATOM": ["a", "b", "SMALL", "DRAW", "DRAW"],
    "NUMBER": [
        *["ATOM", "ATOM", "ATOM + ATOM", "ATOM - ATOM", "ATOM * ATOM", "max(ATOM, ATOM)"],
        *[
            "(ATOM if TEST else ATOM)",
            "ATOM % 2",
            "ATOM / 2",
            "ATOM / (ATOM + 2)",
            "(ATOM or ATOM)",
        ],
    ],
    "TEST": ["flip(CHANCE)", "ATOM ORDER ATOM", "a ORDER SMALL", "(flip() and ATOM > 0)"],
    "TOTAL": ["t", "t", "u"],
    "GAIN": [
        *["TOTAL += NUMBER", "TOTAL += 1", "TOTAL += DRAW", "TOTAL -= ATOM", "u += t", "t = 0"],
        *[
            "t = t / 2 + ATOM",
            "t = t + 1 if TEST else u",
            "t, u = u, t",
            "t = 1 - t",
            "t *= flip()",
        ],
    ],
    "SIMPLE": ["GAIN", "GAIN", "GAIN", "a = DRAW", "b = (b + DRAW) % 2", "given(TEST or flip())"],
    "JUMP": ["break", "continue", "return RESULT", "SIMPLE", "SIMPLE"],
    "ROUND": [
        "SIMPLE",
        "SIMPLE; SIMPLE",
        "if TEST: {JUMP}; SIMPLE",
        "if TEST: {SIMPLE}; else: {JUMP}",
    ],
    "LOOP": [
        *["for i in range(4): {ROUND}", "for i in range(5): {TOTAL += DRAW}"],
        *["for i in range(die(3)): {ROUND; t += i}", "for a in FOUR: {ROUND}"],
        *["for a in [2, 0, 1]: {ROUND}", "for i in range(2): {for j in range(i, die(2)): {ROUND}}"],
        "for i in range(die(3), 0, -2): {ROUND}",
    ],
    "ENDLESS": [
        *["while flip(1/20): {ROUND}", "t += geometric(19/20)", "a = geometric(19/20) % 2"],
        "while flip(1/30): {while flip(1/30): {ROUND}; GAIN}",
        "while b != 2 and flip(1/20): {b = (b + die(2)) % 4; GAIN}",
    ],
    "PLACE": ["die(3) - 1", "randint(0, 2)", "randint(0, 2)", "randint(0, 1)"],
    "PICK": [
        *["bins[PLACE] += 1", "bins[PLACE] = bins[PLACE]", "t += bins[PLACE]", "t += max(bins)"],
        *["j = PLACE; t += bins[j]; bins[j] = DRAW", "j = PLACE; bins[j] += 1; t += j"],
        "j = PLACE; for k in range(2): {bins[j] += flip(); t += bins[j]}",
    ],
    "OUTCOME": [
        *["t", "t", "t + u", "t - 2 * u + a", "t * a", "t * u", "t ORDER SMALL", "t % 2", "u / 3"],
        *["(t if TEST else u)", "t + NUMBER", "max(t, 2)"],
    ],
    "LONG": [
        *["sample([0, 0, 0, 1, 1, 2, 3], 3)", "sample(range(7), 3)", "die(3, size=3)"],
        *["shuffle([0, 1, 2])", "sample(range(7), 3) // 2"],
    ],
    "CARD": ["ys[i]", "ys[i]", "ys[i - 1]", "ys[(i + 1) % 3]", "ys[0]", "ys[ys[0] % 3]"],
    "ASKED": ["CARD < 2", "CARD % 2", "(CARD > 0 and CARD < 3)", "CARD ORDER CARD", "CARD == a"],
    "STORY": [
        "ys = LONG; t = REDUCE(ASKED for i in range(3))",
        "ys = LONG; t = REDUCE(ys[i] ORDER i for i in range(3)); if flip(): {u = ys[1] > 0}",
        "t = REDUCE(v ORDER SMALL for v in LONG); u = REDUCE(v % 2 + flip() for v in LONG)",
        "ys = LONG; for i in range(3): {if ASKED: {JUMP}; t += ASKED}",
        "ys = LONG; i = 0; while i < 2 and ASKED: {i += 1}; t = i; u = ASKED",
        "for a in LONG: {if a ORDER SMALL: {t += a % 2; break}; t += 1}",
        "for c in LONG: {t = 2 * t + (c ORDER SMALL); u += c % 2}",
        *["SIMPLE; LOOP; SIMPLE", "LOOP; LOOP", "ENDLESS; SIMPLE", "SIMPLE; ENDLESS"],
        *["xs = FOUR; t = SUMMARY", "xs = FOUR; t = SUMMARY; u = SUMMARY"],
        *["xs = FOUR; given(SUMMARY or flip()); if TEST: {t = SUMMARY}"],
        *[
            "xs = FOUR; for i in range(2): {t += SUMMARY}",
            "for k in range(2): {xs = FOUR; t += SUMMARY}",
        ],
        "xs = FOUR; for i in range(SMALL, 4): {if NEAR ORDER NEAR: {JUMP}; u += NEAR}",
        *["bins = [0, 2, 1]; for i in range(3): {PICK}; u = REDUCE(bins)"],
        *["bins = [1, 0, 0]; for v in die(3, size=2): {bins[v - 1] += 1; PICK}; u = bins[PLACE]"],
        "if TEST: {c = DRAW}; if TEST: {t += c}",
    ],
}
SINGLE = ["mean", "mean", "mean", "variance", "sd", "median"]
PAIRED = ["covariance", "correlation", "ratio"]


def story(random, **words):
    """The source of a model. `words` add to the grammar or replace parts of it."""
    report = random.choice(SINGLE + PAIRED)
    grammar = GRAMMAR | {"RESULT": ["OUTCOME, OUTCOME" if report in PAIRED else "OUTCOME"]}
    grammar |= words

    def expand(text):
        return re.sub(r"\b[A-Z]{2,}\b", lambda word: expand(random.choice(grammar[word[0]])), text)

    lines, depth = [f"# report: {report}"], 0
    text = expand("a = flip(); b = 0; t = 0; u = 1; STORY; return RESULT")
    for piece in re.split(r"([{};])", text):
        depth += {"{": 1, "}": -1}.get(piece, 0)
        if piece.strip("{}; "):
            lines.append("    " * depth + piece.strip())
    return "\n".join(lines) + "\n"
