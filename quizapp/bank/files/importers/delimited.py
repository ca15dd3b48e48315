"""Rows of cells: CSV, TSV, Anki's text export, and lists with a separator of their own."""

import csv
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from quizapp.bank.files.importers import option_keys
from quizapp.bank.files.importers.anki import deck_tags
from quizapp.bank.files.importers.item import Found, Item, Settings, Skipped, UnreadableFile
from quizapp.bank.files.importers.markup import Markup
from quizapp.bank.files.importers.records import Record, read_records, roles_of

_NAMED = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", "colon": ":", "space": " "}
_ANKI_COLUMNS = ("guid", "notetype", "deck", "tags")
_DIRECTIVE = re.compile(
    r"#(separator|html|tags|columns|deck|notetype|if matches|\w+ column):(.*)|\"?(sep)=(.)\"?\s*"
)
_SIGNS = re.compile(r"(?<=\S)(?: [-–—=:→] |[/|:;=>~#@*+_-]{2,}|: )(?= ?\S)")
_NUMBER = re.compile(r"[-+]?[\d.,]+")
_SAMPLE = 200  # rows from which the separator is chosen
_MOST_ABOVE_HEADER = 8
_MOST_LINES_IN_ROW = 1_000


class NoSeparator(UnreadableFile):
    """Nothing splits the lines evenly."""


class Row(NamedTuple):
    line: int
    cells: list[str]


def has_directives(text: str) -> bool:
    return bool(_DIRECTIVE.match(text))


def read_delimited(text: str, settings: Settings, expected: str = "") -> Found:
    """`expected` is the separator that the file's extension suggests."""
    lines = text.split("\n")
    directives = _take_directives(lines)
    if settings.row_separator:
        lines = "\n".join(lines).split(_spelled(settings.row_separator))
    named = settings.separator or directives.get("separator") or directives.get("sep")
    separator = _spelled(named) if named else _separator(lines, expected)
    rows = list(_rows(lines, separator))
    if directives.keys() - {"sep"}:
        return _anki_export(rows, directives, separator, settings)
    return read_rows(rows, settings, Markup.PLAIN)


def read_rows(rows: list[Row], settings: Settings, markup: Markup) -> Found:
    header = header_among(rows)
    if header is None and _has_other_header(rows):
        if not settings.columns:
            raise UnreadableFile(
                "has a header with no `question`. Name its columns with --columns."
            )
        header = 0
    body = rows if header is None else rows[header + 1 :]
    if header == 0 and {"utc_offset_hours", "verdict"} <= set(rows[0].cells):
        raise UnreadableFile("is an export of your answers, and not a list of questions.")
    if settings.columns:
        names = [name.strip() for name in settings.columns.split(",")]
        if not roles_of(tuple(names))["question"]:
            raise UnreadableFile("cannot be read with those --columns: one must be `question`.")
    else:
        names = _guessed_names(rows) if header is None else rows[header].cells
    records = (_record(row, names) for row in body if header is None or row.cells != names)
    return read_records(records, markup, settings.key)


def _take_directives(lines: list[str]) -> dict[str, str]:
    """Anki's `#key:value` lines and Excel's `sep=`, which are blanked to keep the line numbers."""
    directives = {}
    for index, line in enumerate(lines):
        if not (match := _DIRECTIVE.fullmatch(line)):
            break
        value = match[2] or match[4] or ""
        directives[match[1] or match[3]] = value.strip() or value[:1]  # a separator may be a tab
        lines[index] = ""
    return directives


def _spelled(separator: str) -> str:
    return _NAMED.get(separator.lower(), separator.replace(r"\t", "\t").replace(r"\n", "\n"))


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """Rows that are not empty. A line whose quotes do not pair up is split as it stands."""
    index = 0
    while index < len(lines):
        cells, used = lines[index].split(separator), 1
        if len(separator) == 1 and '"' in lines[index] and separator not in '"\n':
            ahead = (f"{lines[at]}\n" for at in range(index, len(lines))[:_MOST_LINES_IN_ROW])
            reader = csv.reader(ahead, delimiter=separator, strict=True, skipinitialspace=True)
            try:
                cells, used = next(reader), reader.line_num
            except csv.Error:
                cells = _loosely_quoted(lines[index], separator)
        if any(cells := [cell.strip() for cell in cells]):
            yield Row(index + 1, cells)
        index += used


def _loosely_quoted(line: str, separator: str) -> list[str]:
    """Quotes count only round a whole cell, so `"Risk" means` keeps its own."""
    sign = re.escape(separator)
    cells = re.findall(rf'(?:^|{sign})(?: *"((?:[^"]|"")*+)" *(?={sign}|$)|([^{sign}]*))', line)
    return [bare or quoted.replace('""', '"') for quoted, bare in cells]


def _width(row: Row) -> int:
    """Without empty cells at the end, though a question with no answer still has two."""
    filled = max(index for index, cell in enumerate(row.cells, 1) if cell)
    return max(filled, min(len(row.cells), 2))


def _separator(lines: list[str], expected: str) -> str:
    sample = list(islice(filter(str.strip, lines), _SAMPLE))
    own = Counter(sign for line in sample for sign in set(_SIGNS.findall(line)))
    unusual = [sign for sign, _ in own.most_common(3)]
    scores = {}
    for separator in ("\t", ";", ",", "|", *unusual):
        rows = list(islice(_rows(lines, separator), _SAMPLE))
        if (header := header_among(rows)) is not None and rows[header].cells[1:]:
            return separator
        widths = Counter(len(row.cells) for row in rows if row.cells[1:])
        # Commas and the like are found in any prose, so they must split nearly every line alike.
        is_likely = separator in ("\t", ";", expected)
        share = (widths.total() if separator == "\t" else max(widths.values(), default=0)) / (
            len(rows) or 1
        )
        if share >= (0.5 if is_likely else 0.9):
            is_deliberate = not _reads_as_prose(separator, sample)
            scores[separator] = (separator == "\t", is_deliberate, share, separator == expected)
    best = [separator for separator in scores if scores[separator] == max(scores.values())]
    if expected and not best and all(line.strip(' "').endswith("?") for line in sample[1:]):
        return "\t"  # one column of questions
    if not best or (
        not expected
        and best in ([","], [": "])
        and not scores[best[0]][1]
        and _are_sentences(sample)
    ):
        example = f" For example: --separator '{unusual[0]}'" if unusual else ""
        raise NoSeparator(
            "has no separator that splits its lines into a question and an answer. "
            f"If it has one, name it with --separator.{example}"
        )
    if any(other not in max(best, key=len) for other in best):
        raise UnreadableFile(
            f"could be split at `{best[0]}` or at `{best[1]}`. Say which with --separator."
        )
    return max(best, key=len)


def _reads_as_prose(separator: str, lines: list[str]) -> bool:
    """Whether most lines have it only as a sentence or a number would: `a, b`, `0,5`, `A|B`."""
    prose = {",": r", |(?<=\d),(?=\d)", ": ": ": ", "|": r"\([^()]*\|[^()]*\)"}.get(separator)
    if not prose:
        return False
    remaining = (re.sub(rf"(?<![?\"])(?:{prose})", "", line) for line in lines)
    return 2 * sum(separator in line for line in remaining) < len(lines)


def _are_sentences(lines: list[str]) -> bool:
    return len(lines) < 3 or all(line.rstrip().endswith((".", "?")) for line in lines)


def header_among(rows: list[Row]) -> int | None:
    """The index of the row that names the columns. A title may stand above it."""
    for index, row in enumerate(rows[:_MOST_ABOVE_HEADER]):
        roles = roles_of(tuple(cell[:60] for cell in row.cells[:100]))
        has_other = any(names for role, names in roles.items() if role != "question")
        is_alone = not row.cells[1:] and row.cells[0].lower() in ("question", "questions")
        if roles["question"] and (has_other or (is_alone and len(rows[-1].cells) == 1)):
            return index
        if index and _width(row) >= _width(rows[-1]) > 2:
            break
    return None


def _has_other_header(rows: list[Row]) -> bool:
    """Whether the first row has short names, with `answer` among them or one over numbers."""
    if len(rows) < 3 or any("?" in cell or len(cell.split()) > 2 for cell in rows[0].cells):
        return False
    for name, *cells in zip(*(row.cells for row in rows[:_SAMPLE]), strict=False):
        is_over_numbers = name.isalpha() and all(map(_NUMBER.fullmatch, cells))
        if name.lower() == "answer" or (is_over_numbers and rows[0].cells[2:]):
            return True
    return False


def _guessed_names(rows: list[Row]) -> list[str]:
    widths = Counter(_width(row) for row in rows if row.cells[1:])
    width = max(widths, key=lambda each: (widths[each], -each), default=2)
    if width == 2 and all(len(row.cells) > 2 for row in rows):  # a third column, mostly empty
        width = min(3, max(widths, default=2))
    full = [(row.cells + [""] * width)[:width] for row in rows if row.cells[1:]]
    columns = list(zip(*full, strict=True))
    if len(full) > 1 and all(_NUMBER.fullmatch(c) for row in full[1:] for c in row if c):
        raise UnreadableFile("holds only numbers, and no questions.")
    names = []
    while len(columns) > 2 and all(cell.isdigit() or not cell for cell in columns[0]):
        names.append("-")  # row numbers, or a margin
        del columns[0]
    if len(columns) <= 2:
        return [*names, "question", "answer"]
    keyed = [option_keys.Keyed(list(row[1:-1]), [row[-1]]) for row in zip(*columns, strict=True)]
    if len(columns) > 3:
        if 5 * option_keys.picked(keyed).count(option_keys.UNMATCHED) <= len(keyed):
            options = (f"option{number}" for number in range(1, len(columns) - 1))
            return [*names, "question", *options, "answer"]
        raise UnreadableFile(
            f"has {width} columns, and no header that says which is the question. Add one, or "
            "name them in order, as in --columns question,answer,-,tags"
        )
    if sum(cell.endswith("?") for cell in columns[1]) > len(full) / 2:
        return [*names, "tags", "question", "answer"]
    are_tags = all(len(cell) < 60 and not cell.endswith(".") for cell in columns[2])
    return [*names, "question", "answer", "tags" if are_tags else "explanation"]


def _record(row: Row, names: list[str]) -> Record | Skipped:
    values: dict[str, str] = {}
    for name, cell in zip(names, row.cells + [""] * len(names), strict=False):
        values[name] = values.get(name) or cell
    roles = roles_of(tuple(values))
    is_short = len(row.cells) < len(names) and roles["option"] and row.cells[1:]
    if _width(row) > max(len(names), 2) or (is_short and not _has_answer(values)):
        remedy = "; quote any cell that holds the separator" * (not is_short)
        return Skipped(
            row.line, f"it does not have the {len(names)} cells of the other rows{remedy}"
        )
    if (
        not row.cells[1:]
        and names[1:]
        and not row.cells[0].endswith("?")
        and "{{c" not in row.cells[0]
    ):
        return Skipped(row.line, "it has no separator, so it is taken for a heading")
    if (
        roles["option"]
        and not any(values[name] for name in roles["option"])
        and not _has_answer(values)
        and "?" not in "".join(row.cells)
    ):
        return Skipped(row.line, "it has no options, so it is taken for a heading")
    return Record(row.line, values)


def _has_answer(values: dict[str, str]) -> bool:
    return any(values[name] for name in roles_of(tuple(values))["answer"])


def _anki_export(
    rows: list[Row], directives: dict[str, str], separator: str, settings: Settings
) -> Found:
    """The first two cells that are not Anki's own are the front and the back."""
    places = {
        name: int(place) - 1
        for name in _ANKI_COLUMNS
        if re.fullmatch("[0-9]{1,3}", place := directives.get(f"{name} column", ""))
    }
    listed = (settings.columns or "").replace(",", separator) or directives.get("columns", "")
    names = [name for at, name in enumerate(listed.split(separator)) if at not in places.values()]
    roles = roles_of(tuple(names))
    records, is_reversed = [], set()
    for line, cells in rows:
        if cells[0].startswith("#") and not cells[1:]:  # a comment
            continue
        own = directives | {name: "".join(cells[at : at + 1]) for name, at in places.items()}
        fields = [cell for at, cell in enumerate(cells) if at not in places.values()]
        if roles["question"] and roles["answer"]:
            values: dict[str, str] = dict(zip(names, fields, strict=False))
        else:
            front, back, *others = [*fields, "", ""]
            values = {"question": front, "answer": back, "extra": "\n\n".join(others)}
        note_type = own.get("notetype", "").lower()
        if "reversed" in note_type and (
            "optional" not in note_type or values.pop("extra", "").strip()
        ):
            is_reversed.add(line)
        tags = f"{directives.get('tags', '')} {own['tags'] if 'tags' in places else ''}".split()
        values["guid"] = own.get("guid", "")
        records.append(Record(line, values, (*deck_tags(own.get("deck", "")), *tags)))
    markup = Markup.HTML if directives.get("html", "").lower() == "true" else Markup.PLAIN
    for found in read_records(records, markup, settings.key):
        # With the card's number, the id is the same as from a package of the same deck.
        if isinstance(found, Item) and found.key and " " not in found.key:
            found = replace(found, key=f"{found.key} 0")
        yield found
        if isinstance(found, Item) and found.line in is_reversed and found.answer:
            key = found.key and f"{found.key[:-1]}1"
            yield replace(found, question=found.answer, answer=found.question, key=key)
