"""Questions from named values: a row under a header, or an object in JSON or YAML."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from quizapp.bank.files.importers import cloze, option_keys
from quizapp.bank.files.importers.item import Choice, Found, Item, Skipped
from quizapp.bank.files.importers.marks import PICTURE
from quizapp.bank.files.importers.markup import Markup, to_markdown
from quizapp.bank.files.importers.option_keys import Keyed

_NTH = r"(?:[a-i]|\d\d?)"
# Each role's names, in lower case without spaces or signs, from the surest to the least sure.
_NAMES = {
    "question": (
        "questions?(?:text|stem|body|content|html|md)?|front(?:side|text)?|cardfront|side[a1]",
        "q|prompt|stem|problem(?:statement|text)?|term|frage|vorderseite|pregunta|pergunta|recto",
        "word|concept|query|text|cloze|instruction|input|statement",
    ),
    "answer": (
        "(?:correct|right)(?:answers?|options?|choices?)?(?:index|idx|indices|letter|key|text|id)?"
        "|answer(?:index|idx|key|letter)|finalanswer",
        "answers?(?:text|html|md)?|back(?:side|text)?|cardback|side[b2]",
        "(?:reference|model|expected|sample|ideal|short|suggested|gold)answer|ans|a|definition",
        "response|meaning|translation|antwort|rückseite|respuesta|resposta|réponse|verso|output",
    ),
    "options": ("options|choices|alternatives|answers|answer(?:options|choices)",),
    "option": (rf"(?:option|opt|choice|answer|ans|alternative){_NTH}|[a-i]",),
    "wrong": (rf"(?:(?:incorrect|wrong)(?:answers?|options?|choices?)?|distractors?){_NTH}?",),
    "solution": (
        "(?:worked)?solution|explanation|rationale|reasoning|feedback|why|working",
        "(?:back)?extra|notes?|details|description|examples?|comments?",
    ),
    "hints": (r"hints?\d?",),
    "tags": (
        r"tags?|keywords|(?:sub)?(?:topics?|category|categories|deck)|theme|subject|section|chapter"
        r"|h[1-6]|company|companies|deckname",
    ),
    "title": ("title|name",),
    "difficulty": ("difficulty|level",),
    "source": ("source|url|link|reference",),
    "id": ("id|guid|uuid|uid|slug|(?:question|card)id",),
    "picture": ("(?:question|front)?(?:image|img|picture|figure)(?:url)?",),
}
_PATTERNS = {role: [re.compile(each) for each in names] for role, names in _NAMES.items()}
_OPTION_TEXT = ("text", "option", "answer", "choice", "content", "value", "label", "body")
_OPTION_RIGHT = ("correct", "iscorrect", "right", "isright", "isanswer")
_OPTION_WHY = ("why", "feedback", "explanation", "rationale")
_LEVELS = {"easy": 2, "beginner": 2, "medium": 3, "intermediate": 3, "hard": 4, "advanced": 4}
_POINTS_AT_PICTURE = re.compile(
    r"\b(?:this|following|above|below|shown)\b.{0,20}\b(?:image|picture|figure|plot|graph|chart)"
    r"|\b(?:image|picture|figure|plot|graph|chart)s? (?:above|below|shown)|\bshown\b|\bthis\?",
    re.IGNORECASE,
)


class Record(NamedTuple):
    line: int
    values: Mapping[str, Any]  # texts, and lists and mappings of them
    tags: tuple[str, ...] = ()  # of what holds it


def _plain_name(name: str) -> str:
    return re.sub(r"[\W_]", "", name.casefold())


@lru_cache(256)
def roles_of(names: tuple[str, ...]) -> dict[str, list[str]]:
    """For each role, the names that have it, the surest first."""
    plain = {name: _plain_name(re.sub(r"\(.*\)", "", name)) for name in names}
    roles = {
        role: [name for each in patterns for name in names if each.fullmatch(plain[name])]
        for role, patterns in _PATTERNS.items()
    }
    if len(roles["option"]) < 2:  # a lone `a` is the answer
        roles["answer"] += [name for name in roles["option"] if name not in roles["answer"]]
        roles["option"] = []
    roles["option"].sort(key=lambda name: (len(plain[name]), plain[name]))
    roles["answer"] = [name for name in roles["answer"] if name not in roles["option"]]
    if not roles["question"] and roles["answer"]:
        roles["question"] = roles["title"]
    return roles


def names_a_question(names: Collection[str]) -> bool:
    return bool(roles_of(tuple(names))["question"])


def read_records(records: Iterable[Record | Skipped], markup: Markup, scheme: str | None) -> Found:
    """Multiple-choice questions come last, as their keys are read together."""
    waiting: list[tuple[Item, Keyed]] = []
    are_indexes = False
    for record in records:
        if isinstance(record, Skipped):
            yield record
            continue
        fields = _Fields(record, markup)
        item, choices, keys = fields.item(), fields.choices(), fields.keys()
        if cloze.numbers_in(question := fields.text("question")) and not choices:
            yield from cloze.cards(item, question, markup)
        elif not choices:
            yield item
        elif any(choice.right for choice in choices) or not keys:
            yield _with_choices(item, choices, markup)
        else:
            options = [choice.text for choice in choices]
            waiting.append((replace(item, choices=tuple(choices)), Keyed(options, keys)))
            are_indexes = are_indexes or fields.key_is_index
    questions = [keyed for _, keyed in waiting]
    results = option_keys.picked(questions, scheme)
    if are_indexes and option_keys.AMBIGUOUS in results:  # an index counts from 0
        results = option_keys.picked(questions, "0")
    for (item, _), right in zip(waiting, results, strict=True):
        if isinstance(right, str):
            yield Skipped(item.line, right)
        else:
            marked = [each._replace(right=at in right) for at, each in enumerate(item.choices)]
            yield _with_choices(item, marked, markup)


def _with_choices(item: Item, choices: list[Choice], markup: Markup) -> Item:
    shown = (
        Choice(to_markdown(text, markup), right, to_markdown(why, markup))
        for text, right, why in choices
        if text
    )
    return replace(item, answer="", choices=tuple(shown))


class _Fields:
    def __init__(self, record: Record, markup: Markup) -> None:
        self._record = record
        self._values = record.values
        self._markup = markup
        self._roles = roles_of(tuple(record.values))

    def _filled(self, role: str) -> list[str]:
        """The role's names that have a value. A list of `answers` beside a key is the options."""
        names = [name for name in self._roles[role] if self._values[name]]
        if role == "answer":
            return [name for name in names if name not in self._filled("options")]
        if role == "options":
            return [name for name in names if self._holds_options(name)]
        return names

    def _holds_options(self, name: str) -> bool:
        value = self._values[name]
        if name not in self._roles["answer"]:
            return True
        is_marked = isinstance(value, list) and any(_is_marked(each) for each in value)
        return not isinstance(value, str) and (is_marked or len(self._roles["answer"]) > 1)

    def _all(self, role: str) -> list[Any]:
        return [self._values[name] for name in self._filled(role)]

    def text(self, role: str) -> str:
        return _as_text(next(iter(self._all(role)), ""))

    @property
    def key_is_index(self) -> bool:
        return any(re.search("ind[ei]|idx", name.lower()) for name in self._filled("answer")[:1])

    def item(self) -> Item:
        question, key, level = self.text("question"), self.text("id"), self.text("difficulty")
        needs_picture = self.text("picture") and _POINTS_AT_PICTURE.search(question or "shown")
        remarks = [*self._all("answer")[1:], *self._all("solution")]
        tags = (tag for value in self._all("tags") for tag in _listed(value, r"[,;]|::"))
        hints = (hint for value in self._all("hints") for hint in _listed(value, r"\Z"))
        return Item(
            self._record.line,
            self._shown(question) + PICTURE * bool(needs_picture),
            self._shown(self.text("answer")),
            solution="\n\n".join(self._shown(_as_text(each)) for each in remarks),
            hints=tuple(map(self._shown, hints)),
            title=self.text("title"),
            tags=(*self._record.tags, *tags),
            difficulty=int(level) if level in tuple("12345") else _LEVELS.get(level.lower()),
            source=self.text("source"),
            key="" if re.fullmatch(r"\w?\W?\d{1,5}", key) else key,  # a row number does not last
        )

    def _shown(self, text: str) -> str:
        return text and to_markdown(text, self._markup)

    def keys(self) -> list[str]:
        return _listed(next(iter(self._all("answer")), ""), r"\Z")

    def choices(self) -> list[Choice]:
        if wrong := [text for value in self._all("wrong") for text in _listed(value, r"\s\|\s")]:
            return [*(Choice(key, True) for key in self.keys()), *map(Choice, wrong)]
        listed = next(iter(self._all("options")), None)
        if listed is None:
            listed = [self._values[name] for name in self._roles["option"]]
        choices = list(map(_choice, _options_in(listed)))
        texts = option_keys.without_labels([choice.text for choice in choices])
        choices = [each._replace(text=text) for each, text in zip(choices, texts, strict=True)]
        return choices if sum(map(bool, texts)) > 1 else []


def _options_in(listed: Any) -> Iterator[Any]:
    if isinstance(listed, str):
        yield from _listed(
            listed, next((s for s in ("\n", r"\|", ";") if re.search(s, listed)), ",")
        )
    elif isinstance(listed, list):
        yield from listed
    elif isinstance(listed.get("text"), list):
        yield from listed["text"]
    elif set(listed.values() if all(map(_is_text, listed.values())) else "?") <= {"true", "false"}:
        yield from ({"text": text, "correct": right} for text, right in listed.items())
    else:  # by letter
        yield from (listed[letter] for letter in sorted(listed, key=str.lower))


def _is_text(value: Any) -> bool:
    return isinstance(value, str)


def _is_marked(option: Any) -> bool:
    return isinstance(option, dict) and any(_plain_name(name) in _OPTION_RIGHT for name in option)


def _choice(option: Any) -> Choice:
    if not isinstance(option, dict):
        return Choice(_as_text(option))
    values = {_plain_name(name): _as_text(value) for name, value in option.items()}
    text, right, why = (
        next((values[name] for name in names if name in values), "")
        for names in (_OPTION_TEXT, _OPTION_RIGHT, _OPTION_WHY)
    )
    if not text and len(values) == 1:  # such as `A: Paris`
        (text,) = values.values()
    return Choice(text, right.lower() in ("true", "yes", "1"), why)


def _listed(value: Any, separator: str) -> list[str]:
    items = value if isinstance(value, list) else re.split(separator, _as_text(value))
    return [text for text in map(_as_text, items) if text]


def _as_text(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, list):
        texts = [text for text in map(_as_text, value) if text]
        return "\n".join(f"- {text}" for text in texts) if texts[1:] else "".join(texts)
    if "text" in value:
        return _as_text(value["text"])
    return "\n\n".join(f"{name}: {_as_text(each)}" for name, each in value.items() if each)
