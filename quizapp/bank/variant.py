"""A problem with its numbers drawn: the question as asked, its key and its teaching text."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from random import Random

from quizapp.bank.answers.draft import DraftForm
from quizapp.bank.answers.form import AnswerKey
from quizapp.bank.drawing import Drawing
from quizapp.bank.faults import BankError, ProblemError
from quizapp.bank.parameters import Params, describe
from quizapp.bank.problem import Problem, Task
from quizapp.bank.symbols import Letters
from quizapp.bank.values import is_number, read_param
from quizapp.solver.numbers import Budget, Value
from quizapp.solver.tolerance import same_number
from quizapp.text.english import did_you_mean


@dataclass(frozen=True)
class Variant:
    """A task with its numbers drawn. All text is Markdown.

    The `question` of a problem in parts is its stem. Parts and steps are variants too.
    """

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
    general: str
    sanity: str
    parts: tuple["Variant", ...] = ()
    steps: tuple["Variant", ...] = ()
    seed: int | None = field(default=None, compare=False)  # with which `draw` gives it again

    @property
    def kind(self) -> str:
        return self.task.kind

    @property
    def symbols(self) -> tuple[str, ...]:
        return self.task.letters.symbols

    @property
    def label(self) -> str:
        return self.task.label

    @property
    def flattened(self) -> list["Variant"]:
        """Every question in this variant, in the order of `Problem.tasks`."""
        return [self, *self.parts, *self.steps]

    @property
    def written(self) -> dict[str, str]:
        return _written(self.params)

    @property
    def answer(self) -> str:
        return self.key.answer

    @property
    def as_asked(self) -> str:
        """The question with its options and tolerance, or the stem with all its parts."""
        options = (f"{option.label}. {option.text}" for option in self.key.options)
        parts = (f"**Part {at}.** {part.as_asked}" for at, part in enumerate(self.parts, 1))
        return "\n\n".join(filter(None, [self.question, *options, self.key.note, *parts]))

    def without_calculator(self) -> "Variant":
        parts = tuple(part.without_calculator() for part in self.parts)
        return replace(self, key=self.key.without_calculator(), parts=parts)

    @property
    def teaching(self) -> list[tuple[str, str]]:
        """The routine that a solution teaches, under its headings."""
        sections = {
            "In 30 seconds": self.headline,
            "Derivation": self.solution,
            "In general": self.general,
            "Sanity check": self.sanity,
        }
        return [(heading, text) for heading, text in sections.items() if text]


def draw(problem: Problem, seed: int, pins: Params | None = None) -> Variant:
    """The same seed gives the same variant, wherever the problem is installed."""
    random = Random(f"{problem.entry.name} {seed}")
    variant = variant_of(problem, problem.space.draw(random, pins), random)
    return variant if pins else replace(variant, seed=seed)


def draw_follow_up(problem: Problem, seed: int, earlier: Params) -> Variant:
    """Shared parameters carry over, unless they do not suit this problem."""
    shared = {name: earlier[name] for name in problem.space.parameters if name in earlier}
    try:
        variant = draw(problem, seed, shared)
    except ProblemError:
        return draw(problem, seed)
    # Only the problem's own values have been verified, and its key may not hold beyond them.
    is_own = all(axis.offers(variant.params) for axis in problem.space.axes)
    return variant if is_own else draw(problem, seed)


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
        raise error.at_draw(describe(params)) from None


def bare_variant(problem: Problem, params: Params, task: Task | None = None) -> Variant:
    """Only a question and its key, which may hold at extremes where the teaching text fails.

    Its symbols have their values.
    """
    drawer = _Drawer(problem, params, Random(0), is_bare=True)
    return drawer.draw(task or problem.task)


def stem_of(part: Variant) -> str:
    """The stem of a part's problem, with the part's parameters and values for its symbols."""
    return _Drawer(part.problem, part.params, Random(0), is_bare=True).stem()


def _build(problem: Problem, params: Params, random: Random) -> Variant:
    if isinstance(problem.task.form, DraftForm):
        return bare_variant(problem, params)
    drawer = _Drawer(problem, params, random)
    stem = drawer.stem() if problem.parts else ""
    parts = tuple(drawer.draw(part, stem) for part in problem.parts)
    whole = drawer.draw(problem.task, parts=parts)
    # A step is marked without the stem, which asks for another quantity in another unit.
    steps = tuple(drawer.draw(step) for step in problem.steps)
    if steps:
        _check_ends_on_key(steps[-1], (whole, *parts)[-1])
    return replace(whole, steps=steps)


class _Drawer:
    """Draws the tasks of one problem, all with the same parameters."""

    def __init__(
        self, problem: Problem, params: Params, random: Random, *, is_bare: bool = False
    ) -> None:
        self._problem = problem
        self._params = params
        self._random = random
        self._is_bare = is_bare
        self._scope = problem.space.scope(params)

    def stem(self) -> str:
        return self._drawing(self._problem.task).question

    def draw(self, task: Task, stem: str = "", parts: tuple[Variant, ...] = ()) -> Variant:
        drawing = self._drawing(task, stem, parts)
        key = task.form.draw(drawing)
        return Variant(
            problem=self._problem,
            task=task,
            params=self._params,
            scope=drawing.scope,
            question=drawing.question,
            key=key,
            hints=tuple(map(drawing.teach, task.hints)),
            cue=drawing.teach(task.cue),
            headline=drawing.teach(task.headline),
            solution="\n\n".join(filter(None, map(drawing.teach, (task.why, task.solution)))),
            general=drawing.teach(task.general),
            sanity=drawing.teach(task.sanity),
            parts=parts,
        )

    def _drawing(self, task: Task, stem: str = "", parts: tuple[Variant, ...] = ()) -> Drawing:
        assert task.question
        return Drawing(
            params=self._params,
            scope=dict(self._scope),
            written=_written(self._params),
            letters=Letters(self._problem.space) if self._is_bare else task.letters,
            random=self._random,
            template=task.question,
            stem=stem,
            is_bare=self._is_bare,
            part_keys=tuple(part.key for part in parts),
        )


def _check_ends_on_key(last_step: Variant, last_asked: Variant) -> None:
    """Where the key is not numeric, the steps only lead up to it."""
    wanted, reached = last_asked.key.plotted, last_step.key.plotted
    if wanted and not (len(wanted) == len(reached) and all(map(same_number, wanted, reached))):
        gives = f"gives {last_step.key.in_brief}" if reached else "is not numeric"
        cause = f"the last step {gives}, and the key is {last_asked.key.in_brief}"
        remedy = "The steps must end on the key. Mend one of them, or add a last step."
        raise ProblemError((*last_step.task.place, "answer"), cause, remedy)


def _written(params: Params) -> dict[str, str]:
    return {name: param.text for name, param in params.items()}
