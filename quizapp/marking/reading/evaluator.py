"""Work out the tree of an answer. Each rule of the grammar has a method of the same name."""

from dataclasses import replace
from functools import partial
from itertools import takewhile
from typing import Any

from lark import Token

from quizapp.marking.reading import series, terms
from quizapp.marking.reading.ambiguity import Ambiguity, Conventions
from quizapp.marking.reading.expression import Calculator, Letter
from quizapp.marking.reading.grammar import Node
from quizapp.marking.reading.series import Signed
from quizapp.marking.reading.terms import Term
from quizapp.marking.reading.unreadable import ONE_VALUE, Unreadable
from quizapp.solver.numbers import FormulaError

_BRACKET_FUNCTIONS = {"⌊": "floor", "⌈": "ceil", "|": "abs"}

Factor = tuple[Token | None, Node]  # with the sign before it, if it has one


class Evaluator:
    def __init__(self, conventions: Conventions, calculator: Calculator) -> None:
        self.conventions = conventions
        self.calculator = calculator

    def __call__(self, node: Node) -> Term:
        try:
            term: Term = getattr(self, node.data)(*node.children)
        except FormulaError as error:
            reason = str(error).rstrip(".")
            raise Unreadable(f"That cannot be worked out: {reason}.", _start(node)) from None
        return term

    def ratio(self, first: Node, word: Token, second: Node) -> Term:
        left, right = self(first), self(second)
        if word == "and":
            is_exact = right.is_constant and not (right.decimal or right.irrational)
            if not (left.is_whole_literal and is_exact and 0 < right.value < 1):
                raise Unreadable(ONE_VALUE, word.start_pos)
            sign = "-" if left.value < 0 else "+"
        elif word == "of":
            sign = "/" if left.is_whole_literal else "*"
        else:
            sign = "C" if word == "C" else "/"
        return replace(terms.combined(left, sign, right), share=word == "in")

    def sum(self, first: Node, *rest: Any) -> Term:
        signed = [("+", first), *zip(rest[::2], rest[1::2], strict=True)]
        if gap := next((i for i, (_, node) in enumerate(signed) if node.data == "ellipsis"), 0):
            before, after = (
                [Signed(sign, self(node)) for sign, node in side]
                for side in (signed[:gap], signed[gap + 1 :])
            )
            return self._with_ellipsis("+", before, after, signed[gap][1])
        total = self(first)
        for sign, node in signed[1:]:
            total = terms.combined(total, sign, self(node))
        return total

    def product(self, *children: Node | Token) -> Term:
        factors = _factors(children)
        if gap := next((i for i, (_, node) in enumerate(factors) if node.data == "ellipsis"), 0):
            return self._product_with_ellipsis(factors[:gap], factors[gap][1], factors[gap + 1 :])
        (_, before), *factors = self._regroup(factors)
        total = last = self(before)
        for sign, node in factors:
            if sign == "/" and self._scales_fraction(total, node):
                divisor, word = _parts(node)
                total = last = terms.scaled(terms.combined(total, "/", self(divisor)), word)
                continue
            term = self(node)
            if sign is None:
                _refuse_adjacent_numbers(before, last, node, term)
            if sign == "*" and total.literal and not total.percent and _is_power_of_ten(node):
                total = terms.scientific(total, term)
            else:
                total = terms.combined(total, sign or "*", term)
            before, last = node, term
        return total

    def sign(self, sign: Token, node: Node) -> Term:
        return terms.negated(self(node)) if sign == "-" else self(node)

    def choose(self, n: Node, letter: Token, k: Node) -> Term:
        return terms.combined(self(n), letter, self(k))

    def raised(self, base: Node, caret: Token, exponent: Node) -> Term:
        unsigned = _parts(exponent)[1] if exponent.data == "sign" else exponent
        if unsigned.data == "scaled":
            raise Unreadable(Ambiguity.SCALED_FRACTION.value, _start(exponent))
        return terms.combined(self(base), caret, self(exponent))

    def superscript(self, base: Node, digits: Token) -> Term:
        return terms.combined(self(base), "^", terms.numeral(digits.value))

    def factorial(self, node: Node, bang: Token) -> Term:
        if node.data != "factorial":
            return terms.applied("!", self(node))
        inner = _parts(node)[0]
        # In 5!! the second mark may be only emphasis, which it never is in (2n - 1)!!.
        if inner.data == "factorial" or (term := self(inner)).is_constant:
            message = "Write a double factorial out as a product, as in 5*3*1."
            raise Unreadable(message, bang.start_pos)
        return terms.applied("!!", term)

    def scaled(self, node: Node, word: Token) -> Term:
        term = self(node)
        if term.percent and node.data == "scaled":
            raise Unreadable("Nothing can scale a percent. Remove this.", word.start_pos)
        return terms.scaled(term, word)

    def applied(self, function: Token, argument: Node) -> Term:
        name = str(function)
        if name == "harmonic":
            return series.harmonic(self(argument), self.calculator)
        if name == "log":
            ten = self._other(Ambiguity.BASE_TEN, function)
            two = self._other(Ambiguity.BASE_TWO, function)
            name = "log10" if ten else "log2" if two else "ln"
        return terms.applied(name, self(argument))

    called = applied

    def stacked(self, command: Token, top: Node, bottom: Node) -> Term:
        return terms.combined(self(top), command, self(bottom))

    def pair(
        self, name: Token, _open: Token, a: Node, _comma: Token, b: Node, _close: Token
    ) -> Term:
        return terms.combined(self(a), name, self(b))

    def group(self, opening: Token, inside: Node, _close: Token) -> Term:
        function = _BRACKET_FUNCTIONS.get(opening)
        return terms.applied(function, self(inside)) if function else self(inside)

    def series(self, token: Token, low: Node, high: Node | Token, *rest: Any) -> Term:
        sign, index = token[0], token[1:]
        last = None if isinstance(high, Token) else self(high)
        return series.sigma(sign, index, self(low), last, self(rest[-1]), self.calculator)

    def ellipsis(self, token: Token) -> Term:
        message = "Dots can stand only for the terms of one series, as in 1 + 2 + ... + 10."
        raise Unreadable(message, token.start_pos)

    def letter(self, token: Token) -> Term:
        return Term(Letter(token.value), token.value)

    def number(self, token: Token) -> Term:
        return terms.numeral(token.value)

    def constant(self, token: Token) -> Term:
        return terms.CONSTANTS[token]

    def _product_with_ellipsis(self, head: list[Factor], dots: Node, tail: list[Factor]) -> Term:
        def quotient(nodes: list[Node]) -> Signed:
            total = self(nodes[0])
            for node in nodes[1:]:
                total = terms.combined(total, "/", self(node))
            return Signed("*", total)

        if not tail or tail[0][0] == "/":
            raise Unreadable("Write the last factor after the dots.", _start(dots))
        before, (last, *rest) = _fractions(head), _fractions(tail)
        # In 365 × 364 × … × 343/365^23, the last factor is 343 since the others have no divisor.
        size = len(before[-1])
        divisors = [Signed("/", self(node)) for node in last[size:]]
        after = [quotient(last[:size]), *divisors, *map(quotient, rest)]
        return self._with_ellipsis("*", list(map(quotient, before)), after, dots)

    def _with_ellipsis(
        self, sign: str, before: list[Signed], after: list[Signed], dots: Node
    ) -> Term:
        return series.with_ellipsis(sign, before, after, _start(dots), self.calculator)

    def _regroup(self, factors: list[Factor]) -> list[Factor]:
        """Take the second reading of `√2π`, `1/2e` and `e^-λt`, if this pass asks for it."""
        for index in reversed(range(len(factors) - 1)):
            sign, node = factors[index]
            adjacent = takewhile(lambda factor: factor[0] is None, factors[index + 1 :])
            if not (run := [following for _, following in adjacent]):
                continue
            second_reading = partial(self.conventions.other, position=_start(run[0]))
            if node.data == "applied" and second_reading(Ambiguity.ARGUMENT):
                function, argument = _parts(node)
                joined = Node("applied", [function, Node("product", [argument, *run])])
            elif (node.data, run[0].data) == ("raised", "letter") and second_reading(
                Ambiguity.POWER
            ):
                base, caret, exponent = _parts(node)
                joined = Node("raised", [base, caret, Node("product", [exponent, *run])])
            elif sign == "/" and second_reading(Ambiguity.DIVISOR):
                joined = Node("product", [node, *run])
            else:
                continue
            factors[index : index + len(run) + 1] = [(sign, joined)]
        return factors

    def _scales_fraction(self, top: Term, bottom: Node) -> bool:
        """Whether the scale belongs to the fraction (`100/3%`) or the divisor (`1/14 million`)."""
        if bottom.data != "scaled" or not top.is_whole_literal:
            return False
        node, word = _parts(bottom)
        if node.data != "number" or not (divisor := self(node)).is_whole_literal:
            return False
        usually = word == "%" or 2 <= divisor.value <= 4
        return usually != self._other(Ambiguity.SCALED_FRACTION, word)

    def _other(self, ambiguity: Ambiguity, token: Token) -> bool:
        return self.conventions.other(ambiguity, token.start_pos or 0)


def _parts(node: Node) -> list[Any]:
    """The children of a node, whose types the grammar fixes."""
    return node.children


def _first_token(node: Node | Token) -> Token:
    while not isinstance(node, Token):
        node = node.children[0]
    return node


def _start(node: Node) -> int:
    return _first_token(node).start_pos or 0


def _factors(children: tuple[Node | Token, ...]) -> list[Factor]:
    return [
        (before if isinstance(before, Token) else None, child)
        for before, child in zip((None, *children), children, strict=False)
        if not isinstance(child, Token)
    ]


def _fractions(factors: list[Factor]) -> list[list[Node]]:
    """Each factor that multiplies, followed by those that divide it."""
    fractions: list[list[Node]] = []
    for sign, node in factors:
        if sign != "/" or not fractions:
            fractions.append([])
        fractions[-1].append(node)
    return fractions


def _is_power_of_ten(node: Node) -> bool:
    if node.data not in {"raised", "superscript"}:
        return False
    base, *exponent = _parts(node)
    tokens = Node("exponent", exponent).scan_values(lambda _: True)
    is_plain = all(
        token.value.strip("^+-(){}").isdecimal() or token in "^+-(){}" for token in tokens
    )
    return is_plain and base.children == [Token("NUMBER", "10")]


def _refuse_adjacent_numbers(left: Node, left_term: Term, right: Node, right_term: Term) -> None:
    """`5!3!` and `2(3)` are products, but `2 3` and `1/2 1/3` are two answers."""
    after_number = left_term.literal and _first_token(left).type != "OPEN"
    if _first_token(right).type == "NUMBER" and (right_term.literal or after_number):
        message = "Two numbers stand side by side. Give one, or put * or / between them."
        raise Unreadable(message, _start(right))
