"""A problem with its numbers drawn: the question as asked, its key and its teaching text."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import NamedTuple

from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.parameters import Params, describe
from quizapp.bank.problem import Problem
from quizapp.bank.template import Template
from quizapp.bank.values import is_number, read_param
from quizapp.marking.key import Key, Trap
from quizapp.solver.display import format_decimal, format_exact, format_number
from quizapp.solver.numbers import Budget, Number, Value
from quizapp.solver.tolerance import same_number
from quizapp.text.english import did_you_mean

LETTERS = "ABCDEFGHI"


class Option(NamedTuple):
    letter: str
    text: str
    why: str
    right: bool
    name: str
    is_named: bool


@dataclass(frozen=True)
class Variant:
    """All text is Markdown. `key` is None for the kinds that are not numeric."""

    problem: Problem
    params: Params
    scope: Mapping[str, Value]
    question: str
    key: Key | None
    options: tuple[Option, ...] = ()
    points: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    cue: str = ""
    headline: str = ""
    solution: str = ""
    sanity: str = ""

    @property
    def written(self) -> dict[str, str]:
        return _written(self.params)

    @property
    def answer(self) -> str:
        """The key in a form that is marked correct, exact unless that is unreadably long."""
        if self.key is None:
            return next((option.letter for option in self.options if option.right), "")
        exact = format_exact(self.key.value)
        return exact if len(exact) <= 60 else format_number(self.key.value)

    @property
    def answer_in_full(self) -> str:
        """For a person to read, as in `244/495 ≈ 0.4929`."""
        if self.key is None:
            return next((f"{o.letter}: {o.text}" for o in self.options if o.right), "")
        value = self.key.value
        exact, decimal = format_exact(value), format_decimal(value)
        if isinstance(value, int):
            return exact
        if isinstance(value, float) or len(exact) > 20:
            return format_number(value)
        return f"{exact} {'=' if Fraction(decimal) == value else '≈'} {decimal}"

    @property
    def slack(self) -> Number:
        """How far the model may be from the key."""
        if self.key and self.key.tolerance and self.problem.approximate:
            return self.key.tolerance.around(self.key.value)
        return 0

    @property
    def tolerance_note(self) -> str:
        tolerance = self.problem.tolerance
        return f"Answer to within {tolerance}." if tolerance else ""

    @property
    def as_asked(self) -> str:
        """The question with its options and tolerance."""
        options = (f"{option.letter}. {option.text}" for option in self.options)
        return "\n\n".join(filter(None, [self.question, *options, self.tolerance_note]))

    @property
    def teaching(self) -> list[tuple[str, str]]:
        """The routine that a solution teaches, under its headings."""
        sections = {
            "In 30 seconds": self.headline,
            "Derivation": self.solution,
            "Sanity check": self.sanity,
        }
        return [(heading, text) for heading, text in sections.items() if text]


def draw(problem: Problem, seed: int, pins: Params | None = None) -> Variant:
    """The same seed gives the same variant, wherever the problem is installed."""
    random = Random(f"{problem.entry.name} {seed}")
    return variant_of(problem, problem.space.draw(random, pins), random)


def draw_follow_up(problem: Problem, seed: int, earlier: Params) -> Variant:
    """Shared parameters carry over, unless they do not suit this problem."""
    shared = {name: earlier[name] for name in problem.space.parameters if name in earlier}
    try:
        variant = draw(problem, seed, shared)
    except ProblemError:
        return draw(problem, seed)
    # A row of `cases` belongs together, so it cannot be half carried over.
    rows_are_whole = all(
        set(axis.names) <= shared.keys()
        or shared.keys().isdisjoint(axis.names)
        or axis.offers(variant.params)
        for axis in problem.space.axes
    )
    return variant if rows_are_whole else draw(problem, seed)


def read_pins(problem: Problem, written: Mapping[str, str]) -> Params:
    """Parameters that a user has chosen, such as `n=5` or `data=[1, 2, 3]`."""
    examples = {name: p for axis in problem.space.axes for name, p in axis[0].items()}
    pins = {}
    for name, text in written.items():
        if name not in examples:
            known = f"It has: {', '.join(examples) or 'none'}."
            raise BankError(f"no parameter `{name}`. {did_you_mean(name, examples) or known}")
        is_list = isinstance(examples[name].value, tuple)
        pins[name] = read_param(text.strip("[] ").split(",") if is_list else text, ())
        if is_number(examples[name].value) and not is_number(pins[name].value):
            raise BankError(f"`{name}` takes a number, not `{text}`")
    return pins


def variant_of(problem: Problem, params: Params, random: Random) -> Variant:
    try:
        with Budget():  # one allowance for all of its formulas
            return _build(problem, params, random)
    except ProblemError as error:
        if not params:
            raise
        message = f"{error.message.rstrip('.')} (with {describe(params)})"
        raise ProblemError(error.place, message, error.remedy, error.offset) from None


def bare_variant(problem: Problem, params: Params) -> Variant:
    """Only the question and its key, which may hold at extremes where the teaching text fails."""
    assert problem.question and problem.answer
    scope = problem.space.scope(params)
    scope["answer"] = value = _of_kind(problem.answer.evaluate(scope), problem.entry.kind)
    question = problem.question.fill(scope, _written(params))
    return Variant(problem, params, scope, question, Key(value, problem.entry.kind))


def _build(problem: Problem, params: Params, random: Random) -> Variant:
    scope = problem.space.scope(params)
    written = _written(params)

    def fill(template: Template | None) -> str:
        return template.fill(scope, written) if template else ""

    key = None
    if problem.answer:
        scope["answer"] = value = _of_kind(problem.answer.evaluate(scope), problem.entry.kind)
        traps = (
            Trap(rule.value.evaluate(scope), fill(rule.why), rule.name, rule.is_named)
            for rule in problem.traps
        )
        distinct = tuple(trap for trap in traps if not same_number(trap.value, value))
        key = Key(value, problem.entry.kind, problem.tolerance, distinct)

    shuffled = random.sample(problem.options, len(problem.options))
    options = tuple(
        Option(
            letter,
            fill(rule.text),
            fill(rule.why),
            rule.right.holds(scope),
            rule.name,
            rule.is_named,
        )
        for letter, rule in zip(LETTERS, shuffled, strict=False)
    )
    _check_options(options)
    return Variant(
        problem=problem,
        params=params,
        scope=scope,
        question=fill(problem.question),
        key=key,
        options=options,
        points=tuple(map(fill, problem.points)),
        hints=tuple(map(fill, problem.hints)),
        cue=fill(problem.cue),
        headline=fill(problem.headline),
        solution=fill(problem.solution),
        sanity=fill(problem.sanity),
    )


def _written(params: Params) -> dict[str, str]:
    return {name: param.text for name, param in params.items()}


def _of_kind(value: Number, kind: str) -> Number:
    if kind == "probability" and not 0 <= value <= 1:
        cause = f"the answer is {format_number(value)}, which is not a probability"
        raise ProblemError(("answer",), cause, "Check the formula. A percent needs its sign: 25%.")
    if kind == "count":
        if value < 0 or not same_number(value, round(value)):
            cause = f"the answer is {format_number(value)}, which is not a count"
            raise ProblemError(("answer",), cause, "Check the formula, or use `kind: number`.")
        return round(value)
    return value


def _check_options(options: tuple[Option, ...]) -> None:
    right = sum(option.right for option in options)
    if options and right != 1:
        remedy = "Give exactly one option `right: true`."
        raise ProblemError(("options",), f"{right} options are right", remedy)
    if len({option.text for option in options}) < len(options):
        raise ProblemError(("options",), "two options read the same", "Make them differ.")
