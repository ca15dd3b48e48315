"""The shape of a problem file. It checks files, and gives editors their JSON Schema."""

import re
import unicodedata
from collections.abc import Callable, Collection, Iterator
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)
from pydantic.fields import FieldInfo
from pydantic_core import ErrorDetails

from quizapp.bank.answers.kinds import FORMULA, KINDS
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.files import yaml_errors
from quizapp.bank.tags import ARCHETYPES, PATTERNS, as_name_key, as_tag
from quizapp.text.english import closest, did_you_mean

_LONGEST_STORY = 400


class _Refusal(ValueError):
    """Raised by a validator, and found again in pydantic's list of errors."""

    def __init__(self, cause: str, remedy: str) -> None:
        super().__init__(cause)
        self.remedy = remedy


def as_name(text: str) -> str:
    """A set's or problem's name. It is part of an ID and of a path, so it has no slash."""
    name = as_name_key(text)
    marks = "".join(char for char in name if unicodedata.category(char).startswith("M"))
    if not re.fullmatch(rf"\w[\w.{marks}-]{{0,99}}", name) or name.endswith("."):
        raise _Refusal(
            f"`{text}` cannot be a name", "Use up to 100 letters, digits, dots and hyphens."
        )
    return name


_ADVICE = {
    ("kind", FORMULA): "List the letters in `symbols`, such as `symbols: [n]`, and remove `kind`.",
    ("kind", "parts"): "A part or a step cannot have parts of its own.",
}


def _one_of(what: str, known: Collection[str]) -> Callable[[str], str]:
    def check(text: str) -> str:
        if (tag := as_tag(text)) not in known:
            remedy = did_you_mean(tag, known) or f"Use one of: {', '.join(known)}."
            raise _Refusal(f"unknown {what} `{text}`", _ADVICE.get((what, tag), remedy))
        return tag

    return check


def tag_of(what: str, known: Collection[str]) -> tuple[Any, Any]:
    return AfterValidator(_one_of(what, known)), WithJsonSchema({"enum": list(known)})


def comma_list(value: Any) -> Any:
    return [tag for tag in value.split(",") if tag.strip()] if isinstance(value, str) else value


def _text_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _option(value: Any) -> Any:
    return {"text": value} if isinstance(value, str) else value


def _answer(value: Any, check_text: ValidatorFunctionWrapHandler) -> Any:
    """Text or a list of texts. A union would report each fault once for each of the two."""
    return list(map(check_text, value)) if isinstance(value, list) else check_text(value)


def _one_line(text: str) -> str:
    if not text.isprintable():
        text = "".join(char if char.isprintable() else " " for char in text)
    return " ".join(text.split())


def _fits_above_a_game(story: str) -> str:
    if len(story) > _LONGEST_STORY:
        cause = f"`story` has over {_LONGEST_STORY} characters"
        raise _Refusal(cause, "Shorten it. It stays on the screen throughout the game.")
    return story


def _label(text: str) -> str:
    return as_tag(_one_line(text))


# Every scalar reaches the schema as text, but an editor sees YAML's own types.
_SCALAR = {"type": ["string", "number", "boolean"]}
_SCALARS = {"anyOf": [_SCALAR, {"type": "array"}]}

Text = Annotated[str, Field(pattern=r"\S"), WithJsonSchema(_SCALAR)]
Line = Annotated[Text, AfterValidator(_one_line)]
Label = Annotated[Text, AfterValidator(_label)]
Name = Annotated[Text, AfterValidator(as_name)]
Texts = Annotated[list[Text], BeforeValidator(_text_list, json_schema_input_type=list[Text] | str)]
Lines = Annotated[list[Line], BeforeValidator(comma_list, json_schema_input_type=list[Text] | str)]
Sentences = Annotated[
    list[Line], BeforeValidator(_text_list, json_schema_input_type=list[Text] | str)
]
Story = Annotated[Line, AfterValidator(_fits_above_a_game)]
Symbols = Lines
Answer = Annotated[
    Text, WrapValidator(_answer), PlainSerializer(lambda value: value), WithJsonSchema(_SCALARS)
]
Written = Annotated[Any, WithJsonSchema(_SCALARS)]
Pattern = Annotated[str, *tag_of("pattern", PATTERNS)]
Archetype = Annotated[str, *tag_of("archetype", ARCHETYPES)]
Kind = Annotated[str, *tag_of("kind", KINDS)]
PartKind = Annotated[str, *tag_of("kind", [kind for kind in KINDS if kind != "parts"])]
Patterns = Annotated[
    list[Pattern], BeforeValidator(comma_list, json_schema_input_type=list[Pattern] | str)
]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


def _about(description: str, default: Any = None, **limits: Any) -> Any:
    return Field(default, description=description, **limits)


class KnownSpec(_Strict):
    params: dict[str, Written] = _about("The parameters that the formula needs.", {})
    answer: Answer = _about("An answer obtained without the formula.", ...)


class AcceptedSpec(_Strict):
    answer: Answer = _about("The formula of another answer that is marked correct.", ...)
    why: Text = _about("Which shortcut it is, and how it differs from the key.", ...)


class TrapSpec(_Strict):
    answer: Answer = _about("The formula of a tempting wrong answer.", ...)
    why: Text = _about("What the mistake is.", ...)
    name: Line | None = _about("A few words under which repeats of the mistake are counted.")


class OptionSpec(_Strict):
    text: Text
    why: Text | None = _about("Why the option is right or wrong.")
    right: Text = _about("true, or a formula that says when this option is right.", "false")
    name: Line | None = _about("A few words under which repeats of the mistake are counted.")
    fixed: bool = _about("Keep its place when the others are shuffled.", False)


OptionOrText = Annotated[
    OptionSpec, BeforeValidator(_option, json_schema_input_type=OptionSpec | Text)
]


class _TaskSpec(_Strict):
    """The keys of any question with an answer form."""

    question: Text = _about("Markdown, with {{templates}} and $LaTeX$.", ...)
    kind: Kind | None = _about("What sort of answer is wanted. The default is number.")
    answer: Answer | None = _about("A formula, an interval's two ends, or a card's text.")
    symbols: Symbols | None = _about("Parameters left as letters. The answer is a formula in them.")
    unit: Line | None = _about("What the key is measured in, such as minutes or users per arm.")
    tolerance: Text | None = _about("Slack for the learner: 2% (of the key) or 0.01.")
    approximate: bool = _about("The model need only agree within the tolerance.", False)
    model: Text | None = _about("One trial of the story, as a program.")
    model_tolerance: Text | None = _about("How far off the model itself may be, such as 0.1%.")
    report: Label | None = _about("Which summary of the model's result is the answer.")
    goal: Label | None = _about("For a model that decides: max (the default) or min.")
    level: Text | None = _about("For an interval: the central share of the model's results in it.")
    known: list[KnownSpec] = _about("Independent answers that the formula must reproduce.", [])
    traps: list[TrapSpec] = _about("Tempting wrong answers.", [])
    accept: list[AcceptedSpec] = _about("Other answers that are right, such as shortcuts.", [])
    options: list[OptionOrText] = _about("For choice and select.", [], max_length=9)
    points: Texts = _about("For explain: what a strong answer covers.", [])
    hints: Texts = _about("From a nudge to most of the method.", [])
    solution: Text | None = _about("The full derivation.")


class PartSpec(_TaskSpec):
    """A part or a step."""

    kind: PartKind | None = _about("What sort of answer is wanted. The default is number.")
    why: Text | None = _about("Why this is the answer, and how it leads on.")
    topic: Label | None = _about("The topic whose lesson it needs.")


class DefaultsSpec(_Strict):
    """Given to each problem that does not say otherwise. Its `tags` are added to theirs."""

    kind: Kind | None = _about("What sort of answer is wanted. The default is number.")
    archetype: Archetype | None = _about("What the interviewer asks for.")
    patterns: Patterns = _about("The moves that solve it, the most natural first.", [])
    topic: Label | None = _about("Any subject, such as counting.")
    family: Label | None = _about("Shared by problems that are one method in other stories.")
    classic: Line | None = _about("The name that a famous puzzle goes by, for searching.")
    difficulty: int = _about("1 (warm-up) to 5 (final round).", 3, ge=1, le=5)
    minutes: float | None = _about("The par time, if not the difficulty's.", gt=0, le=600)
    tags: Lines = _about("Free text, searched by the Library.", [])
    source: Line | None = _about("Where it came from, such as a company or a book.")


class _Named(_Strict):
    id: Name = _about("Unique in its set. History follows it.", ...)
    title: Line | None = _about("Hidden until the learner has answered.")


class ProblemSpec(DefaultsSpec, _TaskSpec, _Named):
    """One problem."""

    params: dict[str, Written] = _about("Each a value, a list of choices or a range 3..8.", {})
    cases: list[dict[str, Written]] = _about("Rows of parameters that belong together.", [])
    where: Text | None = _about("A condition on the draw.")
    let: dict[str, Written] = _about("Named values, worked out from top to bottom.", {})
    parts: list[PartSpec] = _about("Questions asked in order under one stem.", [], max_length=9)
    steps: list[PartSpec] = _about("The derivation as small questions.", [], max_length=9)
    cue: Text | None = _about("What in the question gives the pattern away.")
    headline: Text | None = _about("The 30-second answer.")
    general: Text | None = _about("The result in letters, and when it holds.")
    sanity: Text | None = _about("An extreme case that checks the result.")
    follow_up: Line | None = _about("The ID of the problem an interviewer would ask next.")
    draft: bool = _about("Listed but never asked, so it needs no answer yet.", False)


class InsiderSpec(_Strict):
    knows: Line = _about("What the player is told that they know, such as `the last die`.", ...)
    secret: Line = _about("What they are told, such as `The last die shows {{c}}.`", ...)
    chance: Text = _about("The chance that anyone at the table has been told.", "1")
    named: bool = _about("Whether the player is told which trader it is.", False)


class BetSpec(_Strict):
    that: Line = _about("The bet in words, such as `the total is 7`.", ...)
    wins: Line = _about("Its condition, such as `a + b == 7`.", ...)


class TableSpec(_Strict):
    """One table of `quizapp trade`. It has either `pays` and `width`, or `bets`."""

    id: Name = _about("Unique in its set. `quizapp trade ID` plays it.", ...)
    title: Line | None = None
    story: Story = _about("What is dealt and, for a market, what the contract pays.", ...)
    teaches: Line | None = _about("The point of the table, shown in its debrief.")
    model: Text = _about("One deal, as a program with no `return`.", ...)
    reveals: Sentences = _about("Shown in turn, with the {{values}} dealt.", [], max_length=6)
    showdown: Line | None = _about("Shown once the deal is settled.")
    pays: Line | None = _about("For a market: what the contract is worth in the end.")
    width: Text | None = _about("For a market: the most that the ask may exceed the bid by.")
    insider: InsiderSpec | None = _about("For a market: a trader who knows more.")
    bets: list[BetSpec] = _about("What may be bet on.", [], max_length=20)


class HeaderSpec(_Strict):
    set: Name | None = _about("The first part of each ID. The default is the file's name.")
    title: Line | None = None
    defaults: DefaultsSpec | None = _about("Tags shared by the file's problems.")


class FileSpec(HeaderSpec):
    problems: list[ProblemSpec] = []
    tables: list[TableSpec] = []


# What is found under each of these keys.
_INNER: dict[str, type[BaseModel]] = {
    "known": KnownSpec,
    "traps": TrapSpec,
    "accept": AcceptedSpec,
    "options": OptionSpec,
    "parts": PartSpec,
    "steps": PartSpec,
    "defaults": DefaultsSpec,
    "insider": InsiderSpec,
    "bets": BetSpec,
}
_EXPECTED = {
    "string_type": "text",
    "dict_type": "a mapping, with `name: value` on each line",
    "model_type": "a mapping, with `key: value` on each line",
    "list_type": "a list, with `- ` before each item",
    "int_parsing": "a whole number",
    "float_parsing": "a number",
    "bool_parsing": "true or false",
}


def json_schema() -> dict[str, Any]:
    schema = FileSpec.model_json_schema()
    definitions = schema.pop("$defs")
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "quizapp problem set",
        "anyOf": [schema, schema["properties"]["problems"]],
        "$defs": definitions,
    }


def check(
    model: type[BaseModel], data: Any, source_line: Callable[[Place], str]
) -> tuple[dict[str, Any] | None, list[ProblemError]]:
    """The data with its defaults filled in, or else all that is wrong with it."""
    try:
        return model.model_validate(without_blanks(data)).model_dump(), []
    except ValidationError as failure:
        return None, list(_explain_all(model, failure.errors(include_url=False), source_line))


def without_blanks(data: Any, model: type[BaseModel] = ProblemSpec) -> Any:
    """A key with nothing after it is one that the author has not filled in yet.

    An unknown one stays to be reported: `{text: No, not yet}` has the empty key `not yet`.
    """
    if isinstance(data, list):
        return [without_blanks(item, model) for item in data]
    if not isinstance(data, dict):
        return data
    return {
        key: without_blanks(value, _INNER[key]) if key in _INNER else value
        for key, value in data.items()
        if value != "" or (key not in model.model_fields and model in _INNER.values())
    }


def _explain_all(
    model: type[BaseModel], errors: list[ErrorDetails], source_line: Callable[[Place], str]
) -> Iterator[ProblemError]:
    """A key that is misspelt is not also reported as missing."""
    unknown = (error["loc"] for error in errors if error["type"] == "extra_forbidden")
    meant = {(*at[:-1], closest(str(at[-1]), _keys_at(model, at))) for at in unknown}
    for error in errors:
        if error["type"] != "missing" or error["loc"] not in meant:
            yield _explain(model, error, source_line)


def _keys_at(model: type[BaseModel], place: Place) -> dict[str, FieldInfo]:
    """The keys that may stand beside the one at `place`."""
    owners = [model, *(_INNER[str(step)] for step in place[:-1] if step in _INNER)]
    return (FileSpec if owners[-1] is HeaderSpec else owners[-1]).model_fields


def _explain(
    model: type[BaseModel], error: ErrorDetails, source_line: Callable[[Place], str]
) -> ProblemError:
    place, kind = error["loc"], error["type"]
    key = next((step for step in reversed(place) if isinstance(step, str)), "problem")
    if kind == "extra_forbidden":
        keys = _keys_at(model, place)
        remedy = did_you_mean(key, keys) or f"The keys here are: {', '.join(keys)}."
        if error["input"] == "" and "{" in source_line(place):
            remedy = "Inside braces a comma ends the text. Put the whole text in quotes."
        return ProblemError(place, f"unknown key `{key}`", remedy)
    if kind == "missing":
        return ProblemError(place, f"`{key}` is missing", f"Add `{key}:` and its value.")
    if kind == "string_pattern_mismatch":
        return ProblemError(place, f"`{key}` is empty", "Fill it in or remove it.")
    if kind == "value_error":
        refusal = error["ctx"]["error"]
        return ProblemError(place, str(refusal), refusal.remedy)
    if kind == "too_long":
        return ProblemError(
            place, f"`{key}` has over {error['ctx']['max_length']} items", "Cut it."
        )
    if kind == "string_type":
        is_mapping = isinstance(error["input"], dict)
        cause = yaml_errors.COLON if is_mapping else f"`{key}` should be text, not a list"
        return ProblemError(place, cause, yaml_errors.block_form(source_line(place)))
    if kind == "model_type" and key in _INNER and isinstance(place[-1], int):
        first, *others = (
            name for name, field in _INNER[key].model_fields.items() if field.is_required()
        )
        form = "\n    ".join([f"  - {first}: …", *(f"{name}: …" for name in others)])
        return ProblemError(
            place[:-1], f"each item of `{key}` needs its keys", f"Write each as:\n{form}"
        )
    wanted = _EXPECTED.get(kind) or error["msg"].removeprefix("Input should be ")
    field = _keys_at(model, place).get(key)
    about = field and field.description
    return ProblemError(place, f"`{key}` should be {wanted}", about or "Rewrite it in that form.")
