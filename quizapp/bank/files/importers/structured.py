"""Lists of questions in JSON, JSON Lines or YAML, at any depth and under any usual names."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

import yaml

from quizapp.bank.answers.kinds import KINDS
from quizapp.bank.files.importers.item import Found, OwnFormat, Settings, Skipped, UnreadableFile
from quizapp.bank.files.importers.marks import NONCHARACTERS
from quizapp.bank.files.importers.markup import Markup
from quizapp.bank.files.importers.records import Record, names_a_question, read_records, roles_of
from quizapp.bank.files.schema import ProblemSpec
from quizapp.bank.files.yaml_source import MAX_DEPTH, MAX_VALUES
from quizapp.bank.tags import as_tag
from quizapp.bank.values import is_worded
from quizapp.text.english import closest

MAX_CHARACTERS = 64_000_000  # with aliases written out

_ONLY_OURS = {"params", "cases", "let", "where", "traps", "known", "symbols", "archetype", "draft"}
_ONLY_OURS |= {"headline", "sanity", "approximate", "accept", "tolerance", "patterns", "cue"}
_OURS_IF_LISTED = {"points", "parts"}
_BRACES = re.compile(r'"(?:[^"\\]|\\.)*+"|[{}]', re.DOTALL)
# What `\frac` or `\theta` becomes when its backslash is not doubled.
_EATEN_LATEX = re.compile(
    r"[\a\b\f\v](?=[a-z])|\t(?=(?:heta|imes|ext|au|ilde|frac)\b)|\r(?=(?:ho|ight\w*)\b)"
    r"|\n(?=(?:eq|abla)\b)"
)
_EATEN = dict(zip("\a\b\f\v\t\r\n", "abfvtrn", strict=True))
_CONTAINERS = re.compile(
    "(?:flash)?cards|questions|problems|items|data|notes|results|entries|decks|quiz|children"
    "|sections|topics|categories|terms|rows|records",
    re.IGNORECASE,
)


class _Mapping(dict[str, Any]):
    line = 1
    following: "_Mapping | None" = None  # the pairs from the first repeated key on

    @classmethod
    def of(cls, pairs: Iterable[tuple[str, Any, int]]) -> "_Mapping":
        """A repeated key starts another mapping, since it is most often a missing dash."""
        first = last = cls()
        for name, value, line in pairs:
            if name in last:
                last.following = cls()
                last = last.following
            if not last:
                last.line = line
            last[name] = value
        return first


def read_yaml(text: str, settings: Settings) -> Found:
    if sum(map(text.count, "\n,:")) > MAX_VALUES:
        raise OwnFormat  # whose reader states the limit
    text = re.sub("(?m)^[ \xa0-]+|(?<=\\w:)\xa0", lambda gap: gap[0].replace("\xa0", " "), text)
    try:
        documents = list(map(_Plain(text).of, yaml.compose_all(text, yaml.CBaseLoader)))
    except yaml.YAMLError as error:
        if re.search(r"^\W*(?:id|set|problems|tables)\W*:", text, re.MULTILINE | re.IGNORECASE):
            raise OwnFormat from None  # whose reader says how to mend each fault
        raise UnreadableFile(f"is not valid YAML: {_described(error)}.") from None
    return _read(documents[0] if len(documents) == 1 else documents, settings)


def read_json(text: str, settings: Settings) -> Found:
    """JSON Lines too: one value after another."""
    values: list[Any] = []
    faults: list[Skipped] = []
    text = re.sub(r"(?m)^[ \t]*(?://|#).*", "", text)  # comments
    try:
        values.append(_decode(text, 1))
    except json.JSONDecodeError as error:
        lines = [(at, line.strip(" \t,")) for at, line in enumerate(text.split("\n"), 1)]
        lines = [(at, line) for at, line in lines if line not in ("", "[", "]")]
        whole = sum(line[0] + line[-1] in ("{}", "[]") for _, line in lines)
        if len(lines) < 2 or 2 * whole < len(lines):
            return _as_loose_json(text, settings, error)
        for number, line in lines:
            try:
                values.append(_decode(line, number))
            except json.JSONDecodeError:
                faults.append(Skipped(number, "it is not valid JSON"))
    if any(isinstance(each, dict) and {"event", "at"} <= each.keys() for each in values):
        raise UnreadableFile("is an export of progress, which `quizapp import` reads.")
    return iter([*faults, *_read(values[0] if len(values) == 1 else values, settings)])


def _as_loose_json(text: str, settings: Settings, error: json.JSONDecodeError) -> Found:
    """YAML forgives what is typed by hand: trailing commas, single quotes and bare keys."""
    try:
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.YAMLError:
        raise UnreadableFile(f"is not valid JSON: line {error.lineno}: {error.msg}.") from None
    return _read(_Plain(text).of(root) if root else [], settings)


def _decode(text: str, first_line: int) -> Any:
    """With every scalar as text, so that `0.10` keeps its digits."""
    lines = _lines_of_objects(text, first_line)

    def mapping(pairs: list[tuple[str, Any]]) -> _Mapping:
        line = next(lines, first_line)
        return _Mapping.of((name, _as_texts(value), line) for name, value in pairs)

    try:
        numbers: dict[str, Any] = dict.fromkeys(("parse_int", "parse_float", "parse_constant"), str)
        return _as_texts(json.loads(text, object_pairs_hook=mapping, strict=False, **numbers))
    except RecursionError:
        raise _too_deep() from None


def _lines_of_objects(text: str, line: int) -> Iterator[int]:
    """The first line of each object, in the order in which they end."""
    opened, counted = [], 0
    for token in _BRACES.finditer(text):
        if token[0] == "{":
            line, counted = line + text.count("\n", counted, token.start()), token.start()
            opened.append(line)
        elif token[0] == "}" and opened:
            yield opened.pop()


def _as_texts(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_as_texts, value))
    if isinstance(value, str):
        return _EATEN_LATEX.sub(lambda m: f"\\{_EATEN[m[0]]}", NONCHARACTERS.sub("", value))
    return value if isinstance(value, dict) else "" if value is None else str(value).lower()


class _Plain:
    """YAML nodes as texts, lists and mappings, within limits that aliases cannot get round."""

    def __init__(self, text: str) -> None:
        self._lines = re.split("[\n\x85\u2028\u2029]", text)
        self._size = 0

    def of(self, node: yaml.Node, depth: int = 0) -> Any:
        self._size += 30 + len(node.value)
        if depth > MAX_DEPTH:
            raise _too_deep()
        if self._size > MAX_CHARACTERS:
            raise UnreadableFile(f"is past the limit of {MAX_CHARACTERS:,} characters. Split it.")
        if isinstance(node, yaml.ScalarNode):
            return _as_texts(node.value if node.style else self._unquoted(node))
        if isinstance(node, yaml.SequenceNode):
            return [self.of(item, depth + 1) for item in node.value]
        return _Mapping.of(
            (str(self.of(key, depth + 1)), self.of(value, depth + 1), key.start_mark.line + 1)
            for key, value in node.value
        )

    def _unquoted(self, node: yaml.ScalarNode) -> str:
        """YAML would cut "rule #2" or "the # of heads" short, as if at a comment."""
        end = node.end_mark
        rest = "".join(self._lines[end.line : end.line + 1])[end.column :]
        text: str = node.value + rest * bool(re.match(r" #(?:\d| of )", rest))
        return "" if text in ("null", "~") else text


def _too_deep() -> UnreadableFile:
    return UnreadableFile(f"is nested more than {MAX_DEPTH} deep.")


def _described(error: yaml.YAMLError) -> str:
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f"line {error.problem_mark.line + 1}: {error.problem}"
    return "it holds a control character"


def _read(data: Any, settings: Settings) -> Found:
    if _depth_exceeds(data, MAX_DEPTH):
        raise _too_deep()
    records = list(_records(data, (), 1))
    if not settings.format and _is_own_format(data, records):
        raise OwnFormat
    records = records or list(_glossary(data))
    if not any(isinstance(each, Record) for each in records):
        raise UnreadableFile("holds no list with a key such as `question`, `front` or `term`.")
    return read_records(records, Markup.PLAIN, settings.key)


def _glossary(data: Any) -> Iterator[Record]:
    """A mapping from terms to what they mean. One of settings has few values with spaces."""
    is_flat = isinstance(data, _Mapping) and all(isinstance(each, str) for each in data.values())
    if is_flat and 2 * sum(" " in each for each in data.values()) > len(data) > 1:
        yield from (Record(data.line, {"term": t, "definition": d}) for t, d in data.items())


def _depth_exceeds(value: Any, allowed: int) -> bool:
    if isinstance(value, str):
        return False
    inner = value.values() if isinstance(value, dict) else value
    return allowed < 0 or any(_depth_exceeds(each, allowed - 1) for each in inner)


def _records(value: Any, tags: tuple[str, ...], line: int) -> Iterator[Record | Skipped]:
    if isinstance(value, list):
        yield from _listed_records(value, tags, line)
    while isinstance(value, _Mapping):
        yield from _records_in_mapping(value, tags)
        value = value.following


def _listed_records(
    items: list[Any], tags: tuple[str, ...], line: int
) -> Iterator[Record | Skipped]:
    found: list[list[Record | Skipped]] = []
    for item in items:
        if isinstance(item, list) and len(item) == 2 and all(isinstance(i, str) for i in item):
            found.append([Record(line, {"question": item[0], "answer": item[1]}, tags)])
        elif isinstance(item, str):
            found.append([Record(line, {"question": item}, tags)] * item.endswith("?"))
        else:
            found.append(list(_records(item, tags, line)))
    for item, records in zip(items, found, strict=True) if any(found) else ():
        yield from records or [Skipped(getattr(item, "line", line), "it has no question")]


def _records_in_mapping(mapping: _Mapping, tags: tuple[str, ...]) -> Iterator[Record | Skipped]:
    roles = roles_of(tuple(mapping))
    if isinstance(inner := mapping.get("fields"), dict) and names_a_question(inner):
        yield Record(mapping.line, {**mapping, **inner}, tags)  # as AnkiConnect writes a note
    elif isinstance(inner, list) and inner[1:] and all(isinstance(each, str) for each in inner):
        sides = {"question": inner[0], "answer": inner[1], "extra": inner[2:]}  # as CrowdAnki does
        yield Record(mapping.line, {**mapping, **sides}, tags)
    elif any(_is_wording(mapping[name]) for name in roles["question"]) and not _has_list(mapping):
        yield Record(mapping.line, mapping, tags)
    elif 2 * sum(name.endswith("?") for name in mapping) > len(mapping):
        for question, answer in mapping.items():
            yield Record(mapping.line, {"question": question, "answer": answer}, tags)
    else:
        names = (mapping[name] for name in (*roles["title"], *roles["tags"]))
        tags += tuple(name for name in names if isinstance(name, str))
        for name, value in mapping.items():
            is_heading = isinstance(value, list) and not _CONTAINERS.fullmatch(name)
            if name not in roles["tags"] or _CONTAINERS.fullmatch(name):
                yield from _records(value, tags + (name,) * is_heading, mapping.line)


def _is_wording(value: Any) -> bool:
    return isinstance(value, str) or (isinstance(value, dict) and "text" in value)


def _has_list(mapping: _Mapping) -> bool:
    """Whether it is a deck with a description, say, and not a question itself."""
    return any(
        _CONTAINERS.fullmatch(name) and isinstance(value, list) and dict in map(_type, value[:1])
        for name, value in mapping.items()
    )


def _type(value: Any) -> type:
    return dict if isinstance(value, dict) else type(value)


def _is_own_format(data: Any, records: list[Record | Skipped]) -> bool:
    """Whether it is meant as a problem set, so that `verify` should explain any faults."""
    top = {as_tag(name) for name in data} if isinstance(data, dict) else set()
    if "tables" in top and top <= {"set", "title", "defaults", "problems", "tables"}:
        return True
    items = [_by_own_names(each.values) for each in records if isinstance(each, Record)]
    if ("problems" in top and top & {"set", "defaults"}) or (
        not items and top & {"set", "problems"}
    ):
        return True
    with_ids = [item for item in items if "id" in item]
    if any(map(_has_own_key, items)) and (with_ids or "problems" in top):
        return True
    return 2 * len(with_ids) > len(items) and not any(map(_has_foreign_value, items))


def _by_own_names(values: Any) -> dict[str, Any]:
    return {as_tag(name).replace("-", "_"): value for name, value in values.items()}


def _has_own_key(item: dict[str, Any]) -> bool:
    options = item.get("options")
    return bool(
        "question" in item
        and (
            _ONLY_OURS & item.keys()
            or any(isinstance(item.get(name), list) for name in _OURS_IF_LISTED)
            or "return" in str(item.get("model"))
            or (as_tag(str(item.get("kind"))) in KINDS and not _has_foreign_key(item))
            or (
                isinstance(options, list) and any("right" in o for o in options if _type(o) is dict)
            )
        )
    )


def _has_foreign_key(item: dict[str, Any]) -> bool:
    """A key that is neither the format's own nor a misspelling of one."""
    unknown = tuple(name for name in item if name not in ProblemSpec.model_fields)
    has_role = any(roles_of(unknown)[role] for role in ("question", "answer", "options", "option"))
    return has_role or any(not closest(name, ProblemSpec.model_fields) for name in unknown)


def _has_foreign_value(item: dict[str, Any]) -> bool:
    answer = item.get("answer", "")
    is_prose = isinstance(answer, str) and (
        is_worded(answer) or (answer.strip(" .!\n").isalpha() and answer not in ("e", "pi"))
    )
    is_named_level = str(item.get("difficulty", "")).isalpha()
    is_unanswered = not answer and item.keys() <= ProblemSpec.model_fields.keys()
    return (
        is_prose or is_named_level or is_unanswered or "options" in item or _has_foreign_key(item)
    )
