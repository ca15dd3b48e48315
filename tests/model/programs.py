"""Random programs that cover the language.

Each draws one ticket, works everything else out from it, and returns it beside the outcome. So each
simulated trial can be checked on its own against the reference.
"""

from random import Random

TICKETS = 24
NUMBERS = ("0", "1", "2", "3", "5", "-1", "-4", "100", "127", "30000", "0.1", "0.5", "(1/3)")
HUGE = ("2000000000", "4000000000000000000", "1e-18")
SUMMARIES = ("sum", "min", "max", "mean", "median", "var", "distinct", "argmax", "argmin", "len")


class Writer:
    def __init__(self, seed):
        self.random = Random(seed)
        self.length = self.random.choice([3, 4, 4, 5, 20])
        self.names = ["a", "b", "c", "ticket"]
        self.serial = 0

    def pick(self, *makers):
        return self.random.choice(makers)()

    def of(self, *options):
        return self.random.choice(options)

    def risky(self):
        return self.random.random() < 0.03

    def program(self):
        start = [
            f"ticket = randint(0, {TICKETS - 1})",
            "a, b, c = ticket % 5, ticket * 7 % 11 - 3, 1",
            f"xs = array([(ticket + 3) * (i + 2) % 7 for i in range({self.length})])",
            f"ys = array(zeros({self.length}))",
        ]
        end = "return ticket, a + 3 * b + 7 * c + sum(cumsum(xs)) - sum(cumsum(ys))"
        return "\n".join([*start, *self.block(3, False, 5), end])

    def block(self, depth, in_loop, most=3):
        count = self.random.randint(1, most)
        return [line for _ in range(count) for line in self.statement(depth, in_loop)]

    def nested(self, head, depth, in_loop, first=()):
        return [head, *("    " + line for line in [*first, *self.block(depth - 1, in_loop)])]

    def statement(self, depth, in_loop):
        kind = self.random.random()
        if depth and kind < 0.22:
            lines = self.nested(f"if {self.test(2)}:", depth, in_loop)
            return lines + (self.nested("else:", depth, in_loop) if self.of(0, 1) else [])
        if depth and kind < 0.34:
            name, over = self.fresh(), self.iterable(1)
            self.names.append(name)
            lines = self.nested(f"for {name} in {over}:", depth, True)
            self.names.pop()
            return lines
        if depth and kind < 0.42:
            fuel = self.fresh()
            head = f"while {fuel} > 0 and {self.test(1)}:"
            return [f"{fuel} = {self.small()}", *self.nested(head, depth, True, [f"{fuel} -= 1"])]
        if kind < 0.54:
            exits = [f"return ticket, {self.number(2)}", f"given({self.test(1)})"]
            leave = self.of(*exits, *["break", "continue"] * 2 * in_loop)
            return [f"if {self.test(1)}:", "    " + leave]
        name, items = self.of("a", "b", "c"), self.of("xs", "ys")
        return [
            self.pick(
                lambda: f"{name} = {self.number(3)}",
                lambda: f"{name} {self.of('+', '-', '*')}= {self.number(2)}",
                lambda: f"{items}[{self.index()}] {self.of('=', '+=')} {self.number(2)}",
                lambda: f"{items}[{self.index()}], {name} = {self.number(1)}, xs[{self.index()}]",
                lambda: f"{items} = array({self.items(2)})",
                lambda: self.of(
                    f"late = {self.number(1)}", "xs, ys = ys[:], xs[:]", "a, b = xs[1:3]"
                ),
            )
        ]

    def fresh(self):
        self.serial += 1
        return f"v{self.serial}"

    def small(self):
        return f"(floor({self.of(*self.names)}) % {self.of(3, 4, 5)})"

    def index(self):
        if self.risky():
            return self.of(*self.names)
        place = f"floor({self.of(*self.names)}) % {self.length}"
        return self.of(place, place, f"{place} - {self.length}", "0", "-1")

    def iterable(self, depth):
        return self.pick(
            lambda: f"range({self.of(0, 2, 3)})",
            lambda: f"range({self.small()})",
            lambda: f"range({self.small()}, -2, -2)",
            lambda: f"{self.items(depth)}[:3]",
        )

    def generator(self, depth, make):
        name, over = self.fresh(), self.iterable(0)
        self.names.append(name)
        text = f"{make(depth)} for {name} in {over}" + self.of("", f" if {self.test(0)}")
        self.names.pop()
        return text

    def number(self, depth):
        if depth <= 0:
            if self.risky():
                return self.of("late", *HUGE)
            return self.of(*self.names, *self.names, *self.names, *NUMBERS)

        def part():
            return self.number(depth - 1)

        def divisor():
            return part() if self.risky() else self.of("2", "10", "-3", f"({part()} or 7)")

        def ragged():
            items = f"[{self.generator(depth - 1, self.number)}]"
            return f"({self.of(*SUMMARIES)}({items}) if len({items}) else -1)"

        return self.pick(
            lambda: self.number(0),
            lambda: f"({part()} {self.of('+', '-', '*')} {part()})",
            lambda: f"({part()} {self.of('+', '-', '*')} {part()})",
            lambda: f"({part()} {self.of('/', '//', '%')} {divisor()})",
            lambda: f"({part()}) ** {self.of('2', '3', self.small())}",
            lambda: f"({divisor()}) ** ({self.small()} - 2)",
            lambda: f"{self.of('abs', 'floor', 'ceil', 'round', '-')}({part()})",
            lambda: f"{self.of('min', 'max')}({part()}, {part()})",
            lambda: f"({part()} if {self.test(depth - 1)} else {part()})",
            lambda: f"({part()} {self.of('and', 'or')} {part()})",
            lambda: f"{self.items(depth - 1)}[{self.index()}]",
            lambda: f"{self.of(*SUMMARIES)}({self.items(depth - 1)})",
            lambda: f"count({self.items(depth - 1)}, {part()})",
            lambda: f"prod(xs[ticket % 2 : ticket % 2 + 2] + {part()})",
            lambda: f"sum({self.generator(depth - 1, self.number)})",
            lambda: f"(1 // (a - b) if a != b else {self.test(depth - 1)})",
            ragged,
        )

    def test(self, depth):
        def side():
            return self.number(depth)

        def plain():
            return f"({side()} {self.of('<', '<=', '==', '!=', '>', '>=')} {side()})"

        if depth <= 0:
            return plain()
        return self.pick(
            plain,
            plain,
            lambda: f"(ticket % {self.of(2, 3, 5)} == 1)",
            lambda: f"({side()} <= {side()} < {side()})",
            lambda: f"({self.test(depth - 1)} {self.of('and', 'or')} {self.test(depth - 1)})",
            lambda: f"(not {side()})",
            lambda: f"({side()} in {self.items(depth - 1)})",
            lambda: f"{self.of('any', 'all')}({self.generator(depth - 1, self.test)})",
            lambda: f"{self.of('any', 'all')}({self.items(depth - 1)} >= {side()})",
        )

    def items(self, depth):
        if depth <= 0:
            return self.of("xs", "ys")

        def part():
            return self.items(depth - 1)

        return self.pick(
            part,
            lambda: f"({part()} {self.of('+', '-', '*', '>')} {self.pick(part, self.small)})",
            lambda: f"({part()} / ({self.small()} + 1))",
            lambda: f"{self.of('sorted', 'cumsum', 'abs', 'round')}({part()})",
            lambda: f"{part()}[::-1]",
            lambda: f"array(join(diff({part()}), [{self.number(depth - 1)}]))",
            lambda: f"array(repeat({part()}, 2))[1 : {self.length + 1}]",
            lambda: f"array([item * {self.number(depth - 1)} for item in {part()}])",
            lambda: f"({part()}[:] if {self.test(depth - 1)} else {part()}[:])",
        )
