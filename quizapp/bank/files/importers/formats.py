"""Decide from a file's extension and markers which format it is in, and read it."""

import codecs
import os
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from quizapp.bank.faults import BankError
from quizapp.bank.files.importers.anki import read_package
from quizapp.bank.files.importers.delimited import NoSeparator, has_directives, read_delimited
from quizapp.bank.files.importers.gift import is_gift, read_gift
from quizapp.bank.files.importers.item import (
    MAX_ITEMS,
    Found,
    Item,
    OwnFormat,
    Settings,
    Skipped,
    UnreadableFile,
)
from quizapp.bank.files.importers.markdown import read_markdown
from quizapp.bank.files.importers.marks import NONCHARACTERS
from quizapp.bank.files.importers.moodle import read_moodle
from quizapp.bank.files.importers.structured import read_json, read_yaml
from quizapp.bank.files.locations import MAX_BYTES, SUFFIXES, is_lesson
from quizapp.meter import metered, stage

MAX_FILES = 10_000

_TEXT = "text"  # one of several formats, which its markers tell apart
_BY_SUFFIX = {
    **dict.fromkeys((".md", ".markdown", ".mdx", ".qmd", ".rmd"), "markdown"),
    **dict.fromkeys((".json", ".jsonl", ".ndjson"), "json"),
    **dict.fromkeys(SUFFIXES, "yaml"),
    **dict.fromkeys((".apkg", ".colpkg"), "anki"),
    **dict.fromkeys((".tsv", ".tab"), "tsv"),
    ".csv": "csv",
    ".gift": "gift",
    ".xml": "moodle",
    ".txt": _TEXT,
}
_READERS: dict[str, Callable[[str, Settings], Found]] = {
    "markdown": read_markdown,
    "headings": read_markdown,
    "csv": lambda text, settings: read_delimited(text, settings, ","),
    "tsv": lambda text, settings: read_delimited(text, settings, "\t"),
    "json": read_json,
    "yaml": read_yaml,
    "gift": lambda text, settings: read_gift(text),
    "moodle": lambda text, settings: read_moodle(text),
}
_ADVICE = {
    **dict.fromkeys((".xlsx", ".xls", ".ods", ".numbers"), "Save it as CSV."),
    **dict.fromkeys((".docx", ".doc", ".odt", ".rtf", ".pdf"), "Save its text as .txt."),
    ".zip": "Unpack it, and add the folder.",
}
_ABOUT_THE_FOLDER = re.compile(
    r"(?i)licen[cs]e|changelog|contributing|requirements|code_of_conduct"
)
_FENCED = re.compile(r"(\s*```\w*\n)((?:(?!```).*\n)*+)```")
_OPENS_AS_DATA = re.compile(
    r"(?:\s*(?:#.*|---)\n)*+\s*"
    r"(?:(?:set|title|problems):|- +\{?(?:id|question|front):|(?P<json>\[\s*\{|\{\s*\"))"
)
_LABELLED = re.compile(
    r"(?m)^\W{0,3}(?:(?:Q|Question) ?\d*[:.]|(?:A|Answer|ANSWER):)|^\?\??$|#flashcards"
)


@dataclass
class Collection:
    """All that a file or a folder holds."""

    own_files: list[Path] = field(default_factory=list)  # problem sets and lessons
    other_files: list[Path] = field(default_factory=list)
    items: list[Item] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)


def holds_questions(file: Path) -> bool:
    try:
        found = _read(file, Settings()) if file.is_file() else ()
        return any(isinstance(each, Item) and (each.answer or each.choices) for each in found)
    except OwnFormat:
        return True
    except UnreadableFile:
        return False


def collect(path: Path, settings: Settings) -> Collection:
    """A file that cannot be read is an error alone, and is skipped in a folder."""
    if not path.exists():
        raise BankError(f"{path} does not exist.")
    collection = Collection()
    files = _files_in(path) if path.is_dir() else [path]
    for file in metered("Reading", files, few=1):
        name = file.relative_to(path).as_posix() if file != path else file.name
        room = MAX_ITEMS - len(collection.items) - len(collection.skipped)
        try:
            with stage("Reading"):
                found = list(metered("Reading", islice(_read(file, settings), room + 1)))
            if not found:
                raise _no_questions(file)
        except OwnFormat:
            if file == path or file.suffix.lower() in SUFFIXES or is_lesson(file):
                collection.own_files.append(file)
            else:
                reason = "the file is a problem set, which in a folder must be named .yaml"
                collection.skipped.append(Skipped(None, reason, name))
            continue
        except UnreadableFile as error:
            if file == path:
                raise BankError(f"{path} {error}") from None
            collection.skipped.append(Skipped(None, f"the file {error}".rstrip("."), name))
            continue
        if len(found) > room:
            raise BankError(f"{path} has over the limit of {MAX_ITEMS:,} questions. Split it.")
        collection.other_files.append(file)
        collection.items += [replace(each, file=name) for each in found if isinstance(each, Item)]
        collection.skipped += [e._replace(file=name) for e in found if isinstance(e, Skipped)]
    if collection.own_files:  # beside a problem set, a README is about the set
        about = {file.name for file in files if file.stem.lower() == "readme"}
        collection.items = [item for item in collection.items if item.file not in about]
        collection.skipped = [each for each in collection.skipped if each.file not in about]
    if not files:
        raise BankError(f"{path} holds no file in a format that can be read.")
    return collection


def _files_in(folder: Path) -> list[Path]:
    files: list[Path] = []
    for parent, inner, names in os.walk(folder):
        inner[:] = sorted(name for name in inner if name[0] != "." and name != "node_modules")
        paths = (Path(parent, name) for name in sorted(names) if name[0] != ".")
        files += (
            path
            for path in paths
            if path.suffix.lower() in (*_BY_SUFFIX, *_ADVICE)
            and path.is_file()
            and (path.suffix.lower() in SUFFIXES or not _ABOUT_THE_FOLDER.fullmatch(path.stem))
        )
        if len(files) > MAX_FILES:
            raise BankError(f"{folder} holds over the limit of {MAX_FILES:,} files.")
    return files


def _read(file: Path, settings: Settings) -> Found:
    if is_lesson(file) and not settings.format:
        raise OwnFormat
    form = settings.format or _BY_SUFFIX.get(file.suffix.lower())
    try:
        if form == "anki":
            yield from read_package(file)
            return
        text = _text_of(file, form, settings.encoding)
    except OSError as error:
        raise UnreadableFile(f"cannot be read: {error.strerror}.") from None
    if settings.format:
        yield from _READERS[settings.format](text, settings)
    elif form in (None, _TEXT) and (data := _OPENS_AS_DATA.match(text)):
        yield from (read_json if data["json"] else read_yaml)(text, settings)
    elif form == _TEXT or (form is None and not file.suffix):
        yield from _read_text(text, settings)
    elif form is None:
        raise _not_read(file)
    elif form == "markdown" and re.match(r"(?:\s*#.*)*+\s*(?:set:|problems:|- id:)", text):
        yield from read_yaml(text, settings)
    else:
        yield from _READERS[form](text, settings)


def _text_of(file: Path, form: str | None, encoding: str | None) -> str:
    with file.open("rb") as stream:
        content = stream.read(MAX_BYTES + 1)
    if file.suffix.lower() in _ADVICE and not form:
        raise _not_read(file)
    if len(content) > MAX_BYTES:
        raise UnreadableFile(f"is past the limit of {MAX_BYTES // 10**6} MB. Split it.")
    if not content:
        raise UnreadableFile("is empty, so it holds no questions.")
    is_utf_16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    encoding = encoding or ("utf-16" if is_utf_16 else "utf-8")
    try:
        text = content.decode(encoding)
    except LookupError:
        raise UnreadableFile(f"cannot be read as `{encoding}`, which is no encoding.") from None
    except UnicodeError:
        if b"\0" in content:
            raise _not_read(file) from None
        raise UnreadableFile(
            f"is not {encoding.upper()} text. Save it as UTF-8, or name its encoding: "
            "Excel in Western Europe and the Americas needs `--encoding cp1252`."
        ) from None
    if 20 * text.count("\0") > len(text):
        raise _not_read(file)
    text = re.sub("\r\n?", "\n", text.removeprefix("\ufeff").replace("\0", ""))
    # A chat assistant's reply is often saved with the fence that was round it.
    fenced = _FENCED.fullmatch(text.rstrip())
    return NONCHARACTERS.sub("", "\n" * fenced[1].count("\n") + fenced[2] if fenced else text)


def _read_text(text: str, settings: Settings) -> Found:
    if settings.separator or settings.columns or has_directives(text):
        return read_delimited(text, settings)
    if is_gift(text):
        return read_gift(text)
    if len(_LABELLED.findall(text)) > text.count("\t"):
        return read_markdown(text, settings)
    try:
        return read_delimited(text, settings)
    except NoSeparator:
        if items := list(read_markdown(text, settings)):
            return iter(items)
        raise


def _no_questions(file: Path) -> UnreadableFile:
    is_note = _BY_SUFFIX.get(file.suffix.lower()) == "markdown"
    advice = " If each heading is one, say --format headings." * is_note
    return UnreadableFile(f"holds no questions that could be recognised.{advice}")


def _not_read(file: Path) -> UnreadableFile:
    advice = _ADVICE.get(file.suffix.lower()) or (
        "Those are YAML, Markdown, CSV, TSV, JSON, Anki, GIFT and Moodle XML. "
        "If it is one of them, say which with --format."
    )
    return UnreadableFile(f"is not in a format that quizapp reads. {advice}")
