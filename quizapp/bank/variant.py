"""A problem with its numbers drawn: the question as asked, its key and its teaching text."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from quizapp.bank.answers.form import AnswerKey
from quizapp.bank.drawing import Drawing
from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.parameters import Params, describe
from quizapp.bank.problem import Problem, Task
from quizapp.bank.values import is_number, read_param
from quizapp.solver.numbers import Budget, Value
from quizapp.text.english import did_you_mean


@dataclass(frozen=True)
class Variant:
    """A task with its numbers drawn. All text is Markdown."""

    problem: Problem
    task: Task
    params: Params
    scope: Mapping[str, Value]
    question: str
    key: AnswerKey
    hints: tuple[str, ...]
    cue: str
    headline: str
    solution: str
    sanity: str

    @property
    def kind(self) -> str:
        return self.task.kind

    @property
    def flattened(self) -> list["Variant"]:
        """Every question in this variant, in the order of `Problem.tasks`."""
        return [self]

    @property
    def written(self) -> dict[str, str]:
        return _written(self.params)

    @property
    def answer(self) -> str:
        return self.key.answer

    @property
    def as_asked(self) -> str:
        """The question with its options and tolerance."""
        options = (f"{option.label}. {option.text}" for option in self.key.options)
        return "\n\n".join(filter(None, [self.question, *options, self.key.note]))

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
    return _build(problem, params, Random(0), is_bare=True)


def _build(problem: Problem, params: Params, random: Random, *, is_bare: bool = False) -> Variant:
    task = problem.task
    assert task.question
    scope = problem.space.scope(params)
    drawing = Drawing(params, scope, _written(params), random, task.question, is_bare)
    key = task.form.draw(drawing)
    return Variant(
        problem=problem,
        task=task,
        params=params,
        scope=scope,
        question=drawing.question,
        key=key,
        hints=tuple(map(drawing.teach, task.hints)),
        cue=drawing.teach(task.cue),
        headline=drawing.teach(task.headline),
        solution=drawing.teach(task.solution),
        sanity=drawing.teach(task.sanity),
    )


def _written(params: Params) -> dict[str, str]:
    return {name: param.text for name, param in params.items()}
