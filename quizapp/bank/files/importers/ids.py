"""Give each imported problem an id that outlasts editing and reordering, as its history needs."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from difflib import SequenceMatcher
from hashlib import sha256
from itertools import count
from typing import Any, NamedTuple

from quizapp.bank.files.schema import as_name

_MOST_COMPARISONS = 20_000
_ALIKE_WITH_SAME_ANSWER = 0.6
_ALIKE = 0.85


class Wording(NamedTuple):
    """What identifies a problem, whatever its spacing and letter case."""

    question: str
    answer: str

    @classmethod
    def of(cls, keys: Mapping[str, Any]) -> "Wording":
        options = sorted(option["text"] for option in keys.get("options", ()))
        texts = (keys["question"], " ".join([str(keys.get("answer") or ""), *options]))
        return cls(*(" ".join(text.casefold().split()) for text in texts))


def assign(
    problems: Sequence[tuple[Wording, str]],
    installed: Mapping[str, Wording],
    reserved: Collection[str] = (),
) -> list[str]:
    """The ids of `problems`, each of which comes with its source's own key, if it has one.

    One that is like an `installed` problem takes its id. Others get theirs from their content.
    """
    key_counts = Counter(key for _, key in problems)
    own = [_from_key(key) if key and key_counts[key] == 1 else "" for _, key in problems]
    matcher = _Matcher([wording for wording, _ in problems], installed, reserved)
    for index, name in enumerate(own):
        if name in matcher.free:
            matcher.give(index, name)
    matcher.match(lambda wording: wording)
    matcher.match(lambda wording: wording.question)
    matcher.match(lambda wording: wording.answer, _same_answer_and_alike)
    matcher.match(lambda wording: None, _alike)

    taken = {*reserved, *matcher.ids.values()}
    questions = Counter(wording.question for wording, _ in problems)
    numbers: dict[str, count[int]] = defaultdict(lambda: count(2))
    for index, (wording, _) in enumerate(problems):
        if index not in matcher.ids:
            name = stem = own[index] or _from_content(wording, questions[wording.question] > 1)
            while name in taken:
                name = f"{stem[:90]}-{next(numbers[stem])}"
            taken.add(name)
            matcher.ids[index] = name
    return [matcher.ids[index] for index in range(len(problems))]


class _Matcher:
    def __init__(
        self, new: list[Wording], installed: Mapping[str, Wording], reserved: Collection[str]
    ) -> None:
        self._new = new
        self._comparisons = count()
        self.free = {name: each for name, each in installed.items() if name not in reserved}
        self.ids: dict[int, str] = {}

    def give(self, index: int, name: str) -> None:
        self.ids[index] = name
        del self.free[name]

    def match(
        self,
        shared: Callable[[Wording], Hashable],
        allows: Callable[[Wording, Wording], bool] | None = None,
    ) -> None:
        """Pair off problems for which `shared` is equal, in order."""
        groups = defaultdict(list)
        for name, wording in self.free.items():
            groups[shared(wording)].append(name)
        for index, wording in enumerate(self._new):
            names = [] if index in self.ids else groups[shared(wording)]
            for name in names:
                if allows and next(self._comparisons) > _MOST_COMPARISONS:
                    return
                if not allows or allows(self.free[name], wording):
                    self.give(index, name)
                    names.remove(name)
                    break


def _same_answer_and_alike(old: Wording, new: Wording) -> bool:
    """A long answer nearly tells the problem by itself. A short one, such as 1/2, does not."""
    if len(new.answer) > 40:
        return True
    return _are_alike(old.question, new.question, _ALIKE_WITH_SAME_ANSWER if new.answer else _ALIKE)


def _alike(old: Wording, new: Wording) -> bool:
    is_answer_kept = not old.answer or _are_alike(old.answer, new.answer, _ALIKE)
    return is_answer_kept and _are_alike(old.question, new.question, _ALIKE)


def _are_alike(a: str, b: str, least: float) -> bool:
    texts = SequenceMatcher(None, a[:300], b[:300], autojunk=False)
    return all(
        ratio() >= least for ratio in (texts.real_quick_ratio, texts.quick_ratio, texts.ratio)
    )


def _from_key(key: str) -> str:
    if re.fullmatch(r"[\w.-]+", key):
        try:
            return as_name(key)
        except ValueError:
            pass
    return f"card-{_digest(key, 10)}"


def _from_content(wording: Wording, is_question_shared: bool) -> str:
    words = re.findall(r"[^\W_]+", re.sub(r"\\[a-z]+", " ", wording.question[:200]))
    stem = "-".join(words[:6])[:40].strip("-") or "card"
    return as_name(f"{stem}-{_digest(wording.question + wording.answer * is_question_shared, 6)}")


def _digest(text: str, length: int) -> str:
    return sha256(text.encode(errors="replace")).hexdigest()[:length]
