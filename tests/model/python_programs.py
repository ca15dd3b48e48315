"""Random programs in ordinary Python, with few enough draws that every path can be followed.

In a template, {int} is a whole number, {list} a list of them, and so on.
"""

import re
from random import Random

# The part of Python that the typed tree may take, which is where it could differ.
FLAT = {
    "int": (
        "a|b|a|b|2|3|-1|({int} + {int})|({int} - {int})|({int} * {small})|({int} // 2)|({int} % 3)"
        "|{bool}|sum({list})|len({list})|max({list})|{name}[{small} % len({name2})  - 1]|abs({int})"
        "|{list}.count({int})|({int} if {bool} else {int})|({int} or {int})|({int} and {int})"
        "|min({int}, {int})|sum(x * {small} for x in {list} if x != {small})|twice({int})|{name}[0]"
        "|int({bool})|len(set({list}))|{name}[-1]"
    ),
    "small": "0|1|2|(a % 3)|(b % 2)",
    "bool": (
        "({int} < {int})|({int} == {int})|({int} <= {int} < {int})|({int} in {list})|(not {int})"
        "|any(x > {int} for x in {list})|all({list})|({list} == {list})|({list} < {list})"
        "|({bool} & {bool})|({bool} != {bool})|({list} != {int})"
    ),
    "name": "xs|ys",
    "name2": "xs|ys",
    "list": (
        "xs|ys|xs|ys|[{int}, {int}]|[{int}, 1, {int}]|({list} + {list})|({list} * 2)|sorted({list})"
        "|{list}[::-1]|{name}[:]|list({list})|({list} if {bool} else {list})|max({list}, {list})"
        "|[x + {int} for x in {list}]|same({list})|({list} * ({list} == {list}) + [1])"
        "|list(reversed({list}))|([{int}] * 2 ** {small})"
    ),
    "draw": "die(3)|flip()|random.randint(0, 2)|random.choice({list})|(random.random() < 0.25)",
    "line": (
        "a = {int}|b += {int}|a = {draw}|b += {draw}|{name} = {list}|{name} = {name}"
        "|{name}[0] = {int}"
        "|{name}[-1] += {int}|xs, ys = ys, xs|xs = ys = {list}|{name} += [{int}]|a, b = b, {int}"
        "|{name}[0], a = {int}, {name}[-1]|{name} = die(2, size=2)|random.shuffle({name})"
        "|{name} *= 2|a, {name}[a % 1] = {int}, {int}|{name}[:] = {list}"
    ),
    "head": "if {bool}:|if {bool}:|for i in range({small}):|for b in {name}[:3]:|for b in {short}:",
    "short": "[a, b]|(x + a for x in [1, 2])|reversed([a, 1])",
    "end": "{int}|a + 10 * b + sum(xs) * 100 + ys[0] * 1000|{bool}|xs[0] + 7 * ys[-1] + len(xs)",
}
_MORE = {
    "int": (
        "len({text})|len({set})|d.get({key}, {int})|c[{key}]|sum(d.values())|{text}.count('H')"
        "|{pair}[1]|grid[{small} % 2][b % 2]|fall({small})|(lambda k: k + a)({int})|len(log)"
        "|max({list}, key=lambda x: -abs(x))|next((x for x in {list} if x > {int}), -1)|bump()"
        "|sum(x * y for x, y in zip({list}, {list}))|max(c.values(), default=0)|len(groups[a % 2])"
        "|sum(i * x for i, x in enumerate({list}))|int(str({int} + 0)[-1])|({int} >> 1)"
        "|(b := {int})"
        "|len(list(itertools.combinations({list}[:4], 2)))|sum(map(abs, {list}))|{text}.find('T')"
        "|max((len(list(g)) for _, g in itertools.groupby({text})), default=0)|divmod({int}, 3)[1]"
    ),
    "bool": (
        "({text} == {text})|{text}.endswith('HT')|('HH' in {text})|({key} in s)|({key} in d)"
        "|({set} <= {set})|({pair} == {pair})|({pair} < {pair})|(last is None)|(last == {int})"
        "|(log[-2:] == [1, 1])|bool(log)|(len(word) > 2)|(word[-1:] == 'H')"
        "|({pair} in [(1, 1), {pair}])"
    ),
    "list": (
        "(sorted({set}) + [0])|([*d.values()] + [1])|grid[a % 2]|(sorted(c.values()) + [0])"
        "|[x for x in [1, *{list}] if x]|list(itertools.accumulate({list}))|list({pair})"
        "|sorted({list}, key=abs, reverse=True)|(sorted(log) + [2])"
        "|[n for _, n in c.most_common()] + [1]"
    ),
    "text": (
        "word|word|'HT'|({text} + {text})|{text}[1:]|'HT'[b % 2]|f'{{a + 0}}H'"
        "|''.join(sorted({text}))"
    ),
    "set": (
        "s|s|{{{small}, 1}}|set({list})|({set} & {set})|{set}.union({set})|({set} - {set})"
        "|{{x % 4 for x in {list}}}"
    ),
    "key": "{small}|{int}",
    "pair": "(a, b)|({int}, {int})|tuple(({list} + [0, 0])[:2])",
    "line": (
        "{name}.append({int})|{name}.insert(0, {name}.pop())|{name}.sort()"
        "|{name}.extend({list}[:2])"
        "|s.add({int})|s.add({draw})|s.discard({int})|s &= {set}|s = {set}|d[{key}] = {int}"
        "|c[{draw}] += 1"
        "|c.update({list})|d.pop({key}, 0)|word += random.choice('HT')|word += random.choice('HT')"
        "|word = {text}|log.append({draw})|log.append({draw})|last = {draw}|a, b = {pair}"
        "|grid[0] = {name}"
        "|grid[a % 2][0] += {draw}|groups[{small}].append({int})|a, *ys = {list} + [1]|bump()"
        "|{name} = random.sample(range(7), 3)|{name} = [{draw} for _ in range(2)]|{name}.reverse()"
        "|a, b = random.choice([(0, 1), (1, 0), (a, a)])|{name} = random.choice([xs, ys])"
        "|{name} = [r for r, _ in random.sample(deck, 3)]"
        "|{name} = random.choices([0, 1, 5], [2, 1, 1], k=2)"
        "|u = random.random(); a += (u < 0.5) + (u < 0.25)|given({bool} or a != 1)"
        "|a += sum({draw} for _ in 'ab')"
    ),
    "head": "for a, b in list(d.items()):|for i, b in enumerate({name}[:2]):|for _ in {text}[:2]:",
    "end": "len(word) + len(log)|len(s) + 9 * sum(d.values())|sum(grid[0]) + 3 * sum(grid[1])|b",
}
EVERYTHING = {
    kind: "|".join(filter(None, (FLAT.get(kind), _MORE.get(kind), _MORE.get(kind))))
    for kind in FLAT | _MORE
}
# Shuffled decks, which the exact solver deals lazily and treats as a few classes of card.
DECKS = {
    "int": (
        "a|b|len(cards)|cards[0][0]|cards[-1][0]|cards[a % 2][0]|cards.pop()[0]|len(set(hand))"
        "|sum(rank for rank, _ in {cards})|len({{suit for _, suit in {cards}}})|hand[0][0]"
        "|max(Counter(card[0] for card in {cards}).values())|{cards}.count((0, 'S'))"
        "|({int} + {int})"
        "|((1, 'H') in {cards})|(max({cards})[1] == 'S')|sorted(rank for rank, _ in {cards})[0]"
        "|Counter(rank for rank, _ in {cards}).most_common()[0][a % 2]|[r for r, _ in hand][1]"
    ),
    "cards": "hand|hand|cards[:2]|cards[:3]|cards[1:3]|cards[-2:]|other[:2]|cards",
    "line": (
        "a = {int}|b += {int}|b += {int}|hand = {cards}|hand = {cards}|other = cards|hand.sort()"
        "|hand = [cards.pop(0) for _ in range(2)]|hand.append(cards.pop())|cards[0] = (2, 'S')"
    ),
    "head": "if {int} > 1:|for a, _ in {cards}:|for b, (a, _) in enumerate({cards}, start=1):",
    "end": "{int}|a + 3 * b|b|b + {int}",
}
DECK_STARTS = [
    "import random\nfrom collections import Counter\na = b = 0\n"
    "cards = [(rank, suit) for rank in range(3) for suit in 'SH'][:5]\n"
    f"hand, other = cards[:2], {other}\n{deal}\n"
    for other in ("cards", "cards[:]")
    for deal in ("random.shuffle(cards)", "cards = random.sample(cards, 4)")
]
START = """\
import random
def twice(k):
    return 2 * k + a
def same(items):
    return items
a, b = random.randint(0, 2), 1
xs, ys = [a, 2], [3, 1]
"""
MORE_START = """\
import itertools
from collections import Counter, defaultdict
def fall(n):
    return n + fall(n - 1) if n > 0 else b
def bump():
    global a
    a += 1
    return a
word, log, last = "", [], None
s, d, c, groups = set(), {1: 2}, Counter(), defaultdict(list)
grid = [[0, 1], [2, 3]]
deck = [(rank, suit) for rank in range(3) for suit in "SH"]
"""


def python_program(seed, grammar):
    random = Random(seed)

    def expand(kind, depth):
        options = grammar[kind].split("|")
        leaves = [option for option in options if not re.search(r"\{[a-z]\w+\}", option)]
        template = random.choice(leaves if depth <= 0 and leaves else options)
        text = re.sub(
            r"\{([a-z]\w+)\}",
            lambda found: expand(found[1], depth - random.randint(1, 2)),
            template,
        )
        return text.replace("{{", "{").replace("}}", "}")

    def block(depth, most):
        lines = []
        for _ in range(random.randint(1, most)):
            if depth and random.random() < 0.3:
                lines += [expand("head", 2), *("    " + line for line in block(depth - 1, 2))]
            else:
                lines.append(expand("line", 2))
        return lines

    start = START if grammar is FLAT else START + MORE_START
    start = random.choice(DECK_STARTS) if grammar is DECKS else start
    return start + "\n".join([*block(2, 6), f"return {expand('end', 2)}"])
