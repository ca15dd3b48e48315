"""Work out the tree of an answer. Each rule of the grammar has a method of the same name."""

from dataclasses import replace
from typing import Any

from lark import Token

from quizapp.marking.reading import terms
from quizapp.marking.reading.ambiguity import Ambiguity, Conventions
from quizapp.marking.reading.grammar import Node
from quizapp.marking.reading.terms import Term
from quizapp.marking.reading.unreadable import ONE_VALUE, Unreadable
from quizapp.marking.reading.vocabulary import SMALL_UNITS
from quizapp.solver.numbers import FormulaError, Number, divide

MAX_WORK = 35_000  # digits, summed over the results of every step
_COMB_COST = 3  # a binomial coefficient is much the slowest step for its length
_DIGITS_PER_BIT = 0.30103

Step = tuple[Token | None, Node]  # a factor and the sign before it, if it has one


class Evaluator:
    def __init__(self, conventions: Conventions, work: float = 0) -> None:
        self.conventions = conventions
        self.work = work

    def __call__(self, node: Node) -> Term:
        try:
            term: Term = getattr(self, node.data)(*node.children)
        except FormulaError as error:
            reason = str(error).rstrip(".")
            raise Unreadable(f"That cannot be worked out: {reason}.", _start(node)) from None
        return term

    def side(self, amount: Node, label: Token | None = None) -> Term:
        term = self(amount)
        if label in SMALL_UNITS and self._other(Ambiguity.UNIT, label):
            return replace(term, value=divide(term.value, SMALL_UNITS[label]))
        return term

    def ratio(self, first: Node, word: Token, second: Node) -> Term:
        left, right = self(first), self(second)
        if word == "and":
            is_part = 0 < right.value < 1 and not (right.decimal or right.irrational)
            if not (left.is_whole_literal and is_part):
                raise Unreadable(ONE_VALUE, word.start_pos)
            sign = "-" if left.value < 0 else "+"
        elif word == "of":
            sign = "/" if left.is_whole_literal else "*"
        else:
            sign = "C" if word == "C" else "/"
        return self._combine(left, sign, right)

    def sum(self, first: Node, *rest: Any) -> Term:
        total = self(first)
        for sign, node in zip(rest[::2], rest[1::2], strict=True):
            total = self._combine(total, sign, self(node))
        return total

    def product(self, *children: Node | Token) -> Term:
        (_, before), *steps = self._regroup(_steps(children))
        total = last = self(before)
        for sign, node in steps:
            if sign == "/" and self._scales_fraction(total, node):
                divisor, word = _parts(node)
                total = last = terms.scaled(self._combine(total, "/", self(divisor)), word)
                continue
            term = self(node)
            if sign is None:
                _refuse_adjacent_numbers(before, last, node, term)
            if sign == "*" and total.literal and not total.percent and _is_power_of_ten(node):
                total = self._count(terms.scientific(total, term))
            else:
                total = self._combine(total, sign or "*", term)
            before, last = node, term
        return total

    def sign(self, sign: Token, node: Node) -> Term:
        return terms.negated(self(node)) if sign == "-" else self(node)

    def choose(self, n: Node, letter: Token, k: Node) -> Term:
        return self._combine(self(n), letter, self(k))

    def raised(self, base: Node, caret: Token, exponent: Node) -> Term:
        unsigned = _parts(exponent)[1] if exponent.data == "sign" else exponent
        if unsigned.data == "scaled":
            raise Unreadable(Ambiguity.SCALED_FRACTION.value, _start(exponent))
        return self._combine(self(base), caret, self(exponent))

    def superscript(self, base: Node, digits: Token) -> Term:
        return self._combine(self(base), "^", terms.numeral(digits.value))

    def factorial(self, node: Node, bang: Token) -> Term:
        if node.data == "factorial":
            message = "Write a double factorial out as a product, as in 5*3*1."
            raise Unreadable(message, bang.start_pos)
        return self._count(terms.factorial(self(node)))

    def scaled(self, node: Node, word: Token) -> Term:
        term = self(node)
        if term.percent and node.data == "scaled":
            raise Unreadable("Nothing can scale a percent. Remove this.", word.start_pos)
        if word == "%" and self._other(Ambiguity.PERCENT_UNIT, word):
            return term
        return self._count(terms.scaled(term, word))

    def applied(self, function: Token, argument: Node) -> Term:
        name = str(function)
        if name == "log":
            ten = self._other(Ambiguity.BASE_TEN, function)
            two = self._other(Ambiguity.BASE_TWO, function)
            name = "log10" if ten else "log2" if two else "ln"
        return self._count(terms.applied(name, self(argument)))

    called = applied

    def stacked(self, command: Token, top: Node, bottom: Node) -> Term:
        return self._combine(self(top), command, self(bottom))

    def pair(
        self, name: Token, _open: Token, a: Node, _comma: Token, b: Node, _close: Token
    ) -> Term:
        if name == "log":
            top, bottom = (terms.applied("ln", self(node)) for node in (a, b))
            return self._combine(top, "/", bottom)
        return self._combine(self(a), name, self(b))

    def group(self, _open: Token, inside: Node, _close: Token) -> Term:
        return self(inside)

    def number(self, token: Token) -> Term:
        return self._count(terms.numeral(token.value))

    def constant(self, token: Token) -> Term:
        return terms.CONSTANTS[token]

    def _regroup(self, steps: list[Step]) -> list[Step]:
        """Take the second reading of `√2π` and `1/2e`, if this pass asks for it."""
        for index in reversed(range(len(steps) - 1)):
            (sign, node), (next_sign, following) = steps[index : index + 2]
            if next_sign is not None:
                continue
            run = [following]
            while index + len(run) + 1 < len(steps) and steps[index + len(run) + 1][0] is None:
                run.append(steps[index + len(run) + 1][1])
            position = _start(following)
            if node.data == "applied" and self.conventions.other(Ambiguity.ARGUMENT, position):
                function, argument = _parts(node)
                joined = Node("applied", [function, Node("product", [argument, *run])])
            elif sign == "/" and self.conventions.other(Ambiguity.DIVISOR, position):
                joined = Node("product", [node, *run])
            else:
                continue
            steps[index : index + len(run) + 1] = [(sign, joined)]
        return steps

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

    def _combine(self, left: Term, sign: str, right: Term) -> Term:
        return self._count(terms.combined(left, sign, right), _COMB_COST if sign == "C" else 1)

    def _count(self, term: Term, cost: int = 1) -> Term:
        self.work += cost * _digits(term.value)
        if self.work > MAX_WORK:
            raise FormulaError(f"its steps come to more than {MAX_WORK:,} digits")
        return term


def _digits(value: Number) -> float:
    return max(part.bit_length() for part in value.as_integer_ratio()) * _DIGITS_PER_BIT


def _parts(node: Node) -> list[Any]:
    """The children of a node, whose types the grammar fixes."""
    return node.children


def _first_token(node: Node | Token) -> Token:
    while not isinstance(node, Token):
        node = node.children[0]
    return node


def _start(node: Node) -> int:
    return _first_token(node).start_pos or 0


def _steps(children: tuple[Node | Token, ...]) -> list[Step]:
    return [
        (before if isinstance(before, Token) else None, child)
        for before, child in zip((None, *children), children, strict=False)
        if not isinstance(child, Token)
    ]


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
