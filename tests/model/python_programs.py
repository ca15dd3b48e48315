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
# What the typed tree restates with numbers and lists, and the near misses that it must not.
IDIOMS = {
    "int": (
        "a|b|a|2|({int} + {int})|{bool}|{bool}|{words}.count({word})|len(set({words}))|len({words})"
        "|{card}[0]|sum(rank for rank, suit in {cards} if suit == {word})|{cards}.count({card})"
        "|len({tally})|c[{key}]|c.get({key}, 0)|Counter({items})[{key}]|max({counter}.values())"
        "|sum(n * n for n in {counter}.values())|min({counter}.values())|sum(set({list}))"
        "|max(k * n for k, n in Counter({list}).items())|list({counter}.values()).count(1)"
        "|worth[{word}]|worth.get({word}, 0)|jumps.get({int}, a)|jumps[die(2)]|sum(worth.values())"
        "|sum(x * y for x, y in zip({list}, {list}))|sum(u == v for u, v in pairwise({items}))"
        "|sum(i for i, u in enumerate({words}, 1) if u == {word})|spread({list})|score({word})"
        "|sum(i * x * y for i, (x, y) in enumerate(zip({list}, {list}), start=2))|{list}[0]"
    ),
    "bool": (
        "({word} == {word})|({word} != {key})|({word} in {words})|({word} not in 'HT')|(a < b)"
        "|({card} == {card})|({card} in {cards})|({key} in {tally})|(2 in {counter}.values())"
        "|({word} in worth)|({word} in {card})|any(x > y for x, y in zip({list}, {list}))"
        "|all(u == {word} for u in {words})|({int} in {{1, 2}})|({word} == {word} != {word})"
    ),
    "word": (
        "w|w|w|'H'|'T'|'x'|{words}[0]|{words}[a % 2]|{card}[1]|({word} if {bool} else {word})"
        "|'HT'[b % 2]|flipped[{word}]"
    ),
    "words": (
        "ws|ws|ws|['H', 'T']|[{word}, {word}]|{words}[::-1]|(list({words}) + ['x'])"
        "|(['T', 'x'] * 2)|(2 * ['H'] + list('T'))"
        "|[suit for _, suit in {cards}]|list('xH')|[u for u, _ in zip({words}, {list})]"
    ),
    "card": "card|card|(1, 'H')|{cards}[0]|{cards}[-1]",
    "cards": "hand|hand|hand[:2]|deck|[card, (0, 'T')]|list(product([1, 2], 'HT'))",
    "list": "xs|xs|xs|ys|xs[1:]|[a, b]|sorted(xs)|[2, 1, 2]|[rank for rank, _ in {cards}]",
    "items": "{list}|{list}|{words}|{cards}",
    "key": "{word}|{int}|1|{card}",
    "counter": "c|Counter({items})",
    "tally": "s|c|set({items})|{counter}.keys()|{{x % 2 for x in {list}}}",
    "line": (
        "a = {int}|b += {int}|b += {int}|w = {word}|w = random.choice({words})|ws = {words}"
        "|w = random.choice('HT')|ws = random.sample({words}, 2)|random.shuffle(ws)|a, w = {card}"
        "|card = random.choice({cards})|hand = random.sample(deck, 2)|xs = die(3, size=3)"
        "|s = set({items})|c = Counter({items})|xs[0] = {int}|xs = [{int}, a, 5]|w, v = {word}, w"
        "|ys = []\nfor i in range(2):\n    t = die(2) + {int}\n    ys.append(t * t + i)"
        "|ws = []\nfor x in xs[:2]:\n    ws.append({word})|{miss}"
    ),
    "miss": (
        "ys = xs|ws[0] = {word}|s.add({key})|c[{key}] += 1|worth['H'] = a|b += {word} < {word}"
        "|w = max({words})|ws = sorted({words})|b += {card} == [1, 'H']|b += [1, 'H'] in {cards}"
        "|b += list(Counter({list}))[0]|b += list({counter}.values())[0]|b += jumps[{int}]|w = a"
        "|b += [n for n in {counter}.values()][-1]|b += len(Counter(worth).values())|w += 'T'"
        "|ys = []\nfor i in range(2):\n    a = a + i + 1\n    ys.append(a)|b += c.get({key}, 5)"
        "|ys = []\nfor a in range(2):\n    ys.append(len(ys) + score(w))"
        "|ys = []\nfor x in xs:\n    if x > a:\n        return 9\n    ys.append(x)"
    ),
    "head": (
        "if {bool}:|if {bool}:|for w in {words}:|for a, w in {cards}:"
        "|for a, w in enumerate({words}):|for a, b in zip(xs, xs[1:]):"
        "|for a, b in zip({list}, {list}):|for w, a in worth.items():|for a, i in pairwise({list}):"
        "|for i in range(die(2)):"
    ),
    "end": "{int}|a + 5 * b|b + 3 * {int}|b + sum(ys) + 7 * (w == 'H')",
}
IDIOMS_START = """\
import random
from collections import Counter
from itertools import pairwise, product
def spread(items):
    ordered = list(items)
    ordered.sort()
    low, high = ordered[0], ordered[-1]
    return high - low
def score(face):
    if face == "H":
        return a
    return 3
worth, jumps = {"H": 2, "T": 5, "x": 1}, {1: 4, 2: 0, 4: 1}
flipped = {"H": "T", "T": "H", "x": "x"}
deck = [(rank, suit) for rank in range(2) for suit in "HT"]
a, b, xs, ys = 1, 0, [die(2), 2, die(2)], [3, 1]
w, ws, card, hand = "T", [random.choice("HT"), "H"], deck[0], deck[1:]
s, c = set(ws), Counter(xs)
"""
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
                lines += expand("line", 2).split("\n")
        return lines

    start = START if grammar is FLAT else IDIOMS_START if grammar is IDIOMS else START + MORE_START
    start = random.choice(DECK_STARTS) if grammar is DECKS else start
    return start + "\n".join([*block(2, 6), f"return {expand('end', 2)}"])
