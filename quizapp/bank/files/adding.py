"""Add a file or a folder: problem sets as they are, and other formats through an importer."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from quizapp.bank.catalog import Catalog
from quizapp.bank.faults import BankError
from quizapp.bank.files.importers.conversion import convert
from quizapp.bank.files.importers.formats import Collection, collect
from quizapp.bank.files.importers.item import Settings, Skipped
from quizapp.bank.files.install import Installed, InstalledSets, Package
from quizapp.bank.files.lesson_file import LessonFile
from quizapp.bank.files.loader import ProblemFile, default_set
from quizapp.bank.files.locations import sets_folder
from quizapp.bank.files.schema import as_name
from quizapp.bank.verify.files import Report, Verification
from quizapp.garbage import without_garbage_collection
from quizapp.meter import metered, stage


@dataclass(frozen=True)
class AddRequest:
    path: Path
    settings: Settings = field(default_factory=Settings)
    set: str | None = None  # for imported questions, in place of the file's name
    replace: bool = False
    dry_run: bool = False


@dataclass
class AddedSet:
    """One set, and what became of it: `installed`, or else `error`."""

    name: str
    files: list[ProblemFile] = field(default_factory=list)
    lessons: list[LessonFile] = field(default_factory=list)
    imported: tuple[ProblemFile, bytes] | None = None  # also among `files`
    installed: Installed | None = None
    error: str = ""

    @property
    def ids(self) -> set[str]:
        return {problem.entry.id for file in self.files for problem in file.problems}

    @property
    def drafts(self) -> int:
        return sum(problem.entry.is_draft for file in self.files for problem in file.problems)


@dataclass
class Addition:
    sets: list[AddedSet]
    skipped: list[Skipped]
    reports: list[Report]  # on the files that were problem sets already

    @property
    def failed(self) -> bool:
        return not self.sets or any(each.error for each in self.sets)


def checked(verification: Verification) -> list[Report]:
    return list(metered("Checking", verification))


def add(
    request: AddRequest,
    data_folder: Path,
    verify: Callable[[Verification], list[Report]] = checked,
) -> Addition:
    """`verify` runs the checks of any files that are problem sets already. Raises BankError."""
    with without_garbage_collection():
        found = collect(request.path, request.settings)
        sets, reports = _own_sets(found.own_files, data_folder, verify)
        skipped = found.skipped + _import(found, sets, request, data_folder)
        with stage("Installing"):
            for each in sets.values():
                try:
                    if not each.error:
                        each.installed = _install(each, found, request, data_folder)
                except BankError as error:
                    each.error = str(error)
            installed = [each for each in sets.values() if each.installed]
            if installed and not request.dry_run:
                # Cached now, so that the app's next start need not parse them again.
                loaded = [file for each in installed for file in (*each.files, *each.lessons)]
                Catalog.installed(data_folder, loaded)
    skipped.sort(key=lambda each: (each.file, each.line or 0))
    return Addition(list(sets.values()), skipped, reports)


def _own_sets(
    files: list[Path], data_folder: Path, verify: Callable[[Verification], list[Report]]
) -> tuple[dict[str, AddedSet], list[Report]]:
    if not files:
        return {}, []
    verification = Verification(
        files,
        installed=lambda: Catalog.installed(data_folder).entries,
        topics=lambda: Catalog.installed(data_folder).topics.values(),
    )
    if not verification.files:
        raise BankError("a lesson is installed with its set. Add the folder that holds both.")
    reports = verify(verification)
    files_by_set = defaultdict(list)
    for file in verification.files:
        files_by_set[file.set].append(file)
    sets = {name: AddedSet(name, own) for name, own in files_by_set.items()}
    for lesson in verification.lessons:
        sets[_set_for(lesson.topic.name, verification.files)].lessons.append(lesson)

    faulty = {fault.file for report in reports for fault in report.faults}
    # A file too broken to name its set may belong to any of them.
    is_in_doubt = any(not file.is_readable for file in verification.files)
    for name, each in sets.items():
        if is_in_doubt or any(str(file.path) in faulty for file in (*each.files, *each.lessons)):
            each.error = f"`{name}` was not installed. Mend the faults above and add it again."
    return sets, reports


def _set_for(topic: str, files: list[ProblemFile]) -> str:
    """A lesson goes with the first set that has a problem on its topic, or else with the first."""
    on_topic = (file for file in files if any(p.entry.topic == topic for p in file.problems))
    return next(on_topic, files[0]).set


def _import(
    found: Collection,
    sets: dict[str, AddedSet],
    request: AddRequest,
    data_folder: Path,
) -> list[Skipped]:
    """Put the imported questions among `sets`, and return those that were left out."""
    if not found.items:
        return []
    name = _name(request, InstalledSets(data_folder))
    added = sets.get(name) or AddedSet(name)
    path = sets_folder(data_folder) / name / f"{name}.imported.yaml"
    reserved = {id.partition("/")[2] for id in added.ids}
    catalog = Catalog.installed(data_folder)
    converted = convert(found.items, name, path, catalog, reserved)
    if converted.file:
        added.files.append(converted.file)
        added.imported = converted.file, converted.content
        sets[name] = added
    return converted.skipped


def _name(request: AddRequest, installed: InstalledSets) -> str:
    if request.set is None:
        return installed.imported_from(request.path) or default_set(request.path.resolve())
    try:
        return as_name(request.set)
    except ValueError as error:
        raise BankError(f"{error}. Use letters, digits, dots and hyphens.") from None


def _install(
    added: AddedSet, found: Collection, request: AddRequest, data_folder: Path
) -> Installed:
    sets = InstalledSets(data_folder)
    if topics := [lesson.topic.name for lesson in added.lessons]:
        sets.check_topics_are_free(added.name, topics)
    copied = [file.path for file in (*added.files, *added.lessons)]
    tables = {table.entry.id for file in added.files for table in file.tables}
    package = Package(added.name, request.path, added.ids | tables, copied)
    if added.imported:
        file, content = added.imported
        copied.remove(file.path)
        package = package._replace(
            written={file.path.name: content}, written_from=found.other_files
        )
    return sets.install(package, replace=request.replace, dry_run=request.dry_run)
