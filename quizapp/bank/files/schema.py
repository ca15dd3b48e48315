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
    ValidationError,
    WithJsonSchema,
)
from pydantic_core import ErrorDetails

from quizapp.bank.answers.kinds import KINDS
from quizapp.bank.faults import Place, ProblemError
from quizapp.bank.files import yaml_errors
from quizapp.bank.tags import ARCHETYPES, PATTERNS, as_name_key, as_tag
from quizapp.text.english import did_you_mean


def as_name(text: str) -> str:
    """A set's or problem's name. It is part of an ID and of a path, so it has no slash."""
    name = as_name_key(text)
    marks = "".join(char for char in name if unicodedata.category(char).startswith("M"))
    if not re.fullmatch(rf"\w[\w.{marks}-]{{0,99}}", name) or name.endswith("."):
        raise ValueError(
            f"`{text}` cannot be a name\nUse up to 100 letters, digits, dots and hyphens."
        )
    return name


def _one_of(what: str, known: Collection[str]) -> Callable[[str], str]:
    def check(text: str) -> str:
        if (tag := as_tag(text)) not in known:
            remedy = did_you_mean(tag, known) or f"Use one of: {', '.join(known)}."
            raise ValueError(f"unknown {what} `{text}`\n{remedy}")
        return tag

    return check


def _tag(what: str, known: Collection[str]) -> tuple[Any, Any]:
    return AfterValidator(_one_of(what, known)), WithJsonSchema({"enum": list(known)})


def _tag_list(value: Any) -> Any:
    return [tag for tag in value.split(",") if tag.strip()] if isinstance(value, str) else value


def _text_list(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


def _one_line(text: str) -> str:
    return " ".join("".join(char if char.isprintable() else " " for char in text).split())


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
Written = Annotated[Any, WithJsonSchema(_SCALARS)]
Pattern = Annotated[str, *_tag("pattern", PATTERNS)]
Archetype = Annotated[str, *_tag("archetype", ARCHETYPES)]
Kind = Annotated[str, *_tag("kind", KINDS)]
Patterns = Annotated[
    list[Pattern], BeforeValidator(_tag_list, json_schema_input_type=list[Pattern] | str)
]


class _Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)


def _about(description: str, default: Any = None, **limits: Any) -> Any:
    return Field(default, description=description, **limits)


class Known(_Strict):
    params: dict[str, Written] = _about("The parameters that the formula needs.", {})
    answer: Text = _about("An answer obtained without the formula.", ...)


class Trap(_Strict):
    answer: Text = _about("The formula of a tempting wrong answer.", ...)
    why: Text = _about("What the mistake is.", ...)
    name: Line | None = _about("A few words under which repeats of the mistake are counted.")


class Option(_Strict):
    text: Text
    why: Text = _about("Why the option is right or wrong.", ...)
    right: Text = _about("true, or a formula that says when this option is right.", "false")
    name: Line | None = _about("A few words under which repeats of the mistake are counted.")


class Problem(_Strict):
    id: Name = _about("Unique in its set. History follows it.", ...)
    question: Text = _about("Markdown, with {{templates}} and $LaTeX$.", ...)
    answer: Text | None = _about("A number, or a formula over the parameters.")
    title: Line | None = _about("Hidden until the learner has answered.")
    classic: Line | None = _about("The name that a famous puzzle goes by, for searching.")
    archetype: Archetype | None = _about("What the interviewer asks for.")
    patterns: Patterns = _about("The moves that solve it, the most natural first.", [])
    topic: Label | None = _about("Any subject, such as counting.")
    difficulty: int = _about("1 (warm-up) to 5 (final round).", 3, ge=1, le=5)
    minutes: float | None = _about("The par time, if not the difficulty's.", gt=0, le=600)
    family: Label | None = _about("Shared by problems that are one method in other stories.")
    kind: Kind | None = _about("What sort of answer is wanted. The default is number.")
    params: dict[str, Written] = _about("Each a value, a list of choices or a range 3..8.", {})
    cases: list[dict[str, Written]] = _about("Rows of parameters that belong together.", [])
    where: Text | None = _about("A condition on the draw.")
    let: dict[str, Written] = _about("Named values, worked out from top to bottom.", {})
    tolerance: Text | None = _about("Slack for the learner: 2% (of the key) or 0.01.")
    approximate: bool = _about("The model need only agree within the tolerance.", False)
    model: Text | None = _about("One trial of the story, as a program.")
    report: Label | None = _about("Which summary of the model's result is the answer.")
    known: list[Known] = _about("Independent answers that the formula must reproduce.", [])
    traps: list[Trap] = _about("Tempting wrong answers.", [])
    hints: Texts = _about("From a nudge to most of the method.", [])
    cue: Text | None = _about("What in the question gives the pattern away.")
    headline: Text | None = _about("The 30-second answer.")
    solution: Text | None = _about("The full derivation.")
    sanity: Text | None = _about("An extreme case that checks the result.")
    options: list[Option] = _about("For a choice: exactly one is right.", [], max_length=9)
    points: Texts = _about("For explain: what a strong answer covers.", [])
    follow_up: Line | None = _about("The ID of the problem an interviewer would ask next.")


class Header(_Strict):
    set: Name | None = _about("The first part of each ID. The default is the file's name.")
    title: Line | None = None


class ProblemFile(Header):
    problems: list[Problem]


_PARTS: dict[str, type[BaseModel]] = {"known": Known, "traps": Trap, "options": Option}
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
    schema = ProblemFile.model_json_schema()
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
    if isinstance(data, dict):
        # A key with nothing after it is one that the author has not filled in yet.
        data = {key: value for key, value in data.items() if value != ""}
    try:
        return model.model_validate(data).model_dump(), []
    except ValidationError as failure:
        return None, list(_explain_all(model, failure.errors(include_url=False), source_line))


def _explain_all(
    model: type[BaseModel], errors: list[ErrorDetails], source_line: Callable[[Place], str]
) -> Iterator[ProblemError]:
    explained = [_explain(model, error, source_line) for error in errors]
    misspelt = {(error.place[:-1], error.remedy) for error in explained}
    for details, error in zip(errors, explained, strict=True):
        as_suggested = (error.place[:-1], f"Did you mean `{''.join(map(str, error.place[-1:]))}`?")
        if details["type"] != "missing" or as_suggested not in misspelt:
            yield error


def _explain(
    model: type[BaseModel], error: ErrorDetails, source_line: Callable[[Place], str]
) -> ProblemError:
    place, kind = error["loc"], error["type"]
    key = next((step for step in reversed(place) if isinstance(step, str)), "problem")
    if kind == "extra_forbidden":
        owner = _PARTS[str(place[0])] if len(place) > 1 else model
        keys = (ProblemFile if owner is Header else owner).model_fields
        remedy = did_you_mean(key, keys) or f"The keys here are: {', '.join(keys)}."
        return ProblemError(place, f"unknown key `{key}`", remedy)
    if kind == "missing":
        return ProblemError(place, f"`{key}` is missing", f"Add `{key}:` and its value.")
    if kind == "string_pattern_mismatch":
        return ProblemError(place, f"`{key}` is empty", "Fill it in or remove it.")
    if kind == "value_error":
        cause, _, remedy = str(error["ctx"]["error"]).rpartition("\n")
        return ProblemError(place, cause, remedy)
    if kind == "string_type":
        is_mapping = isinstance(error["input"], dict)
        cause = yaml_errors.COLON if is_mapping else f"`{key}` should be text, not a list"
        return ProblemError(place, cause, yaml_errors.block_form(source_line(place)))
    if kind == "model_type" and key in _PARTS:
        first, *others = (
            name for name, field in _PARTS[key].model_fields.items() if field.is_required()
        )
        form = "\n    ".join([f"  - {first}: …", *(f"{name}: …" for name in others)])
        return ProblemError(
            place[:1], f"each item of `{key}` needs its keys", f"Write each as:\n{form}"
        )
    wanted = _EXPECTED.get(kind) or error["msg"].removeprefix("Input should be ")
    about = model.model_fields[key].description if key in model.model_fields else ""
    return ProblemError(place, f"`{key}` should be {wanted}", about or "Rewrite it in that form.")
