"""A YAML file as plain text, lists and mappings, with the way back from any value to its line."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml
from yaml.composer import ComposerError
from yaml.reader import Reader, ReaderError

from quizapp.bank.faults import Fault, Place, ProblemError
from quizapp.bank.files import yaml_errors
from quizapp.bank.files.locations import MAX_BYTES
from quizapp.bank.tags import as_tag
from quizapp.bank.values import is_worded
from quizapp.meter import stage

MAX_VALUES = 2_000_000
MAX_DEPTH = 20
MAX_TEXT = 20_000
MAX_ALIASED = 10_000_000  # characters that aliases may repeat, with each value counted as 50 more

_PROSE = {"question", "title", "headline", "solution", "sanity", "cue", "hints", "points"}
_PROSE |= {"why", "text", "name", "general", "source"}
_PROSE |= {"story", "teaches", "reveals", "showdown", "knows", "secret", "that"}
_AUTHORS_NAMES = {"params", "cases", "let"}

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_PASTED_INDENT = re.compile("^[ \xa0-]*\xa0[ \xa0]*|(?<=\\w:)\xa0", re.MULTILINE)
_LATEX_ESCAPE = re.compile(r"(?<!\\)(?:\\\\)*\\(?:[abefrtvNLP0_]|n(?:eq?|u|ot|abla)\b)")
_THOUSANDS = re.compile(r"(?<![\d.])\d{1,3},\d{3}(?!\d)")


class _PastLimit(ProblemError):
    """Ends the reading of the whole file."""


def _without_outer_fence(lines: list[str]) -> list[str]:
    written = [index for index, line in enumerate(lines) if line.strip()]
    for index in written[:1] + written[-1:]:
        if lines[index].startswith("```"):
            lines[index] = ""
    return lines


class YamlSource:
    """Faults of the file itself are in `faults`; those at a place in `data` are in `errors`."""

    def __init__(
        self,
        path: Path,
        extract: Callable[[list[str]], list[str]] = _without_outer_fence,
        content: bytes | None = None,
    ) -> None:
        """`extract` takes the file's lines, and blanks those that are not YAML.

        With `content`, the file is not read, and need not exist.
        """
        self.path = path
        self.content = b""
        self.data: Any = None
        self.faults: list[Fault] = []
        self.errors: list[ProblemError] = []
        self._lines = [""]
        self._root: yaml.Node | None = None
        self._seen: set[int] = set()
        self._aliased = 0
        with stage("Reading problems"):
            if self._read_lines(content):
                self._lines = extract(self._lines)
                self._root = self._compose()
            if self._root is not None:
                try:
                    self.data = self._plain(self._root, ())
                except _PastLimit as error:
                    self.faults.append(self.locate(error))

    def locate(self, error: ProblemError, within: Place = (), problem: str | None = None) -> Fault:
        line = self.line_of(within + error.place, error.offset)
        return self._fault(line - 1, error.message, error.remedy)._replace(problem=problem)

    def line_of(self, place: Place, offset: int = 0) -> int:
        """The line of the value at `place`, or of the nearest one that holds it."""
        node, line = self._root, self._root.start_mark.line if self._root else 0
        for depth, step in enumerate(place):
            if isinstance(node, yaml.SequenceNode) and isinstance(step, int):
                node = node.value[step]
                line = node.start_mark.line
            elif isinstance(node, yaml.MappingNode):
                for key, value in node.value:
                    if isinstance(key.value, str) and _key_name(key.value, place[:depth]) == step:
                        node, line = value, key.start_mark.line
                        break
        if isinstance(node, yaml.ScalarNode) and node.value:
            line = node.start_mark.line + (node.style in ("|", ">"))
        return min(line + offset + 1, len(self._lines))

    def source_line(self, place: Place) -> str:
        return self._lines[self.line_of(place) - 1]

    def _fault(self, index: int, message: str, remedy: str) -> Fault:
        excerpt = self._lines[index].strip()[:200] if index < len(self._lines) else ""
        return Fault(str(self.path), index + 1, message, remedy, excerpt)

    def _read_lines(self, content: bytes | None) -> bool:
        try:
            if content is None:
                with self.path.open("rb") as file:
                    content = file.read(MAX_BYTES + 1)
        except OSError as error:
            return self._refuse(0, f"cannot be read: {error.strerror}", "Check its permissions.")
        self.content = content
        if len(content) > MAX_BYTES or sum(map(content.count, b"\n,:")) > MAX_VALUES:
            limit = f"{MAX_BYTES // 1_000_000} MB or {MAX_VALUES:,} values"
            return self._refuse(0, f"the file is past the limit of {limit}", "Split it.")
        try:
            text = Reader(content).buffer[:-1]
        except ReaderError as error:
            if error.encoding == "unicode":
                cause = f"the file holds the control character U+{error.character:04X}"
                remedy = "Remove it, and save the file as UTF-8."
            else:
                cause, remedy = "the file is not UTF-8 text", "Save it as UTF-8."
            return self._refuse(content.count(b"\n", 0, error.position), cause, remedy)
        text = text.removeprefix("\ufeff")
        if "\xa0" in text:
            text = _PASTED_INDENT.sub(lambda match: match[0].replace("\xa0", " "), text)
        self._lines = _LINE_END.split(text)
        return True

    def _refuse(self, index: int, message: str, remedy: str) -> bool:
        self.faults.append(self._fault(index, message, remedy))
        return False

    def _compose(self) -> yaml.Node | None:
        """One broken problem should not hide the others, so they are read again without it."""
        try:
            return _compose(self._lines)
        except yaml.MarkedYAMLError:
            pass
        lines = list(self._lines)
        has_anchors = any(" &" in line for line in lines)  # which one item alone cannot see
        for start, end in self._items():
            try:
                _compose(lines[start:end])
            except yaml.MarkedYAMLError as error:
                if not (has_anchors and isinstance(error, ComposerError)):
                    self._explain(error, start, end)
                    lines[start:end] = [""] * (end - start)
        try:
            return _compose(lines)
        except yaml.MarkedYAMLError as error:
            self._explain(error, 0, len(lines))
            return None

    def _items(self) -> Iterator[tuple[int, int]]:
        """The lines of each item in the file's outermost list."""
        starts: list[int] = []
        dash = None
        for index, line in enumerate(self._lines):
            if dash is None and (match := re.match(r" *- ", line)):
                dash = match[0]
            if dash and line.startswith(dash):
                starts.append(index)
        return zip(starts, [*starts[1:], len(self._lines)], strict=False)

    def _explain(self, error: yaml.MarkedYAMLError, start: int, end: int) -> None:
        index, cause, remedy = yaml_errors.explain(error, self._lines[start:end])
        self.faults.append(self._fault(start + index, cause, remedy))

    def _plain(self, node: yaml.Node, place: Place) -> Any:
        self._check_limits(node, place)
        if isinstance(node, yaml.ScalarNode):
            self._check_text(node, place)
            return node.value
        if isinstance(node, yaml.SequenceNode):
            self._check_commas(node, place)
            return [self._plain(item, (*place, index)) for index, item in enumerate(node.value)]
        mapping: dict[str, Any] = {}
        for key, value in node.value:
            if not isinstance(key, yaml.ScalarNode):
                self._mend_as_block(place, yaml_errors.BRACES)
                return "?"
            name = _key_name(key.value, place)
            if name in mapping:
                first = self.line_of((*place, name))
                cause = f"`{name}` is given twice, first on line {first}"
                remedy = "Keep one. Each new problem starts with `- id:`."
                offset = key.start_mark.line + 1 - self.line_of(place)
                self.errors.append(ProblemError(place, cause, remedy, offset))
            else:
                mapping[name] = self._plain(value, (*place, name))
        return mapping

    def _check_limits(self, node: yaml.Node, place: Place) -> None:
        if len(place) > MAX_DEPTH:
            raise _PastLimit(place, f"nested more than {MAX_DEPTH} deep", "Flatten it.")
        if id(node) in self._seen:
            self._aliased += 50 + len(node.value)
            if self._aliased > MAX_ALIASED:
                cause = f"aliases repeat more than {MAX_ALIASED:,} characters"
                raise _PastLimit(place, cause, "Use fewer aliases.")
        self._seen.add(id(node))

    def _check_text(self, node: yaml.ScalarNode, place: Place) -> None:
        """Refuse what YAML accepts but reads differently from how it looks."""
        if len(node.value) > MAX_TEXT:
            cause = f"this text is longer than {MAX_TEXT:,} characters"
            self.errors.append(ProblemError(place, cause, "Shorten it."))
        elif node.style == '"':
            if _LATEX_ESCAPE.search(self._source(node)):
                self._mend_as_block(place, yaml_errors.BACKSLASH)
        elif node.tag != "tag:yaml.org,2002:str":
            self._mend_as_block(place, yaml_errors.starts_with("!"))
        elif not node.style and self._comment_follows(node) and _is_prose(place, node.value):
            self._mend_as_block(place, yaml_errors.COMMENT)

    def _comment_follows(self, node: yaml.ScalarNode) -> bool:
        end = node.end_mark
        if "#" not in "".join(self._lines[end.line : end.line + 2]):
            return False
        if self._lines[end.line][end.column :].lstrip().startswith("#"):
            return True
        # A comment that is indented like a second line of the text is one.
        below = self._lines[end.line + 1] if end.line + 1 < len(self._lines) else ""
        first = self._lines[node.start_mark.line]
        margin = len(first) - len(first.lstrip(" -"))
        is_wrapped = below.find("#") > margin - (node.start_mark.column == margin)
        return below.lstrip().startswith("#") and is_wrapped

    def _check_commas(self, node: yaml.SequenceNode, place: Place) -> None:
        if not node.flow_style:
            return
        touching = [
            f"{first.value},{second.value}"
            for first, second in pairwise(node.value)
            if _is_unquoted(first) and _is_unquoted(second)
            if second.start_mark.index == first.end_mark.index + 1
        ]
        numbers = [number for pair in touching for number in _THOUSANDS.findall(pair)]
        if numbers and (", " in self._source(node) or any(",0" in number for number in numbers)):
            cause = f"in a list, `{numbers[0]}` is two items"
            remedy = "Write thousands without a comma, and put a space after each comma."
            self.errors.append(ProblemError(place, cause, remedy))

    def _source(self, node: yaml.Node) -> str:
        start, end = node.start_mark, node.end_mark
        lines = self._lines[start.line : end.line + 1]
        if len(lines) == 1:
            return lines[0][start.column : end.column]
        return "\n".join([lines[0][start.column :], *lines[1:-1], lines[-1][: end.column]])

    def _mend_as_block(self, place: Place, cause: str) -> None:
        remedy = yaml_errors.block_form(self.source_line(place))
        self.errors.append(ProblemError(place, cause, remedy))


def _compose(lines: list[str]) -> yaml.Node | None:
    node: yaml.Node | None = yaml.compose("\n".join(lines), yaml.CBaseLoader)
    return node


def _is_unquoted(node: yaml.Node) -> bool:
    return isinstance(node, yaml.ScalarNode) and not node.style


def _last_key(place: Place) -> str | None:
    for step in reversed(place):
        if isinstance(step, str):
            return step
    return None


def _is_prose(place: Place, text: str) -> bool:
    key = _last_key(place)
    return key in _PROSE or (key in ("answer", "options") and is_worded(text))


def _key_name(written: str, place: Place) -> str:
    """The format's own keys take any letter case; an author's names stay as written."""
    return written if _last_key(place) in _AUTHORS_NAMES else _format_key(written)


@lru_cache(maxsize=256)
def _format_key(written: str) -> str:
    return as_tag(written).replace("-", "_")
