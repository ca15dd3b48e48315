"""Turn imported questions into one problem file, and leave out any that `verify` refuses."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from pathlib import Path

from quizapp.bank.catalog import Catalog
from quizapp.bank.faults import BankError
from quizapp.bank.files.importers import ids
from quizapp.bank.files.importers.item import Item, Skipped
from quizapp.bank.files.importers.problems import Keys, problem_keys
from quizapp.bank.files.importers.yaml_writer import set_as_yaml
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.verify.files import Verification
from quizapp.meter import metered, stage


@dataclass(frozen=True)
class Converted:
    file: ProblemFile | None  # None if no question is left
    content: bytes
    skipped: list[Skipped]


def convert(
    items: list[Item],
    name: str,
    path: Path,
    catalog: Catalog,
    reserved: Collection[str],
) -> Converted:
    """`path` is where the set `name` will be installed. Its other files have the `reserved` ids."""
    kept, skipped = _problems(items)
    written_to = str(path)
    with stage("Naming"):
        installed = {
            entry.name: ids.Wording.of(catalog.spec(entry.id))
            for entry in catalog.entries.values()
            if entry.file == written_to
        }
        names = ids.assign([(ids.Wording.of(k), item.key) for item, k in kept], installed, reserved)
    problems = {
        f"{name}/{id}": (item, {"id": id} | k) for id, (item, k) in zip(names, kept, strict=True)
    }

    file, content = _written(name, path, problems)
    refused = _refused(file) if file else {}
    for id, cause in refused.items():
        if id not in problems:
            raise BankError(f"the set that it makes cannot be read: {cause}. Split it.")
        item, _ = problems.pop(id)
        skipped.append(Skipped(item.line, cause, item.file))
    if refused:
        file, content = _written(name, path, problems)
    return Converted(file, content, skipped)


def _problems(items: list[Item]) -> tuple[list[tuple[Item, Keys]], list[Skipped]]:
    kept, skipped, seen = [], [], set()
    for item in metered("Converting", items):
        keys = problem_keys(item)
        identity = replace(item, line=0, file="", tags=())
        if isinstance(keys, Skipped):
            skipped.append(keys)
        elif identity in seen:
            skipped.append(Skipped(item.line, "it repeats an earlier question", item.file))
        else:
            kept.append((item, keys))
        seen.add(identity)
    return kept, skipped


def _written(
    name: str, path: Path, problems: dict[str, tuple[Item, Keys]]
) -> tuple[ProblemFile | None, bytes]:
    with stage("Writing"):
        content = set_as_yaml(name, [keys for _, keys in problems.values()])
    return (ProblemFile(path, content) if problems else None), content


def _refused(file: ProblemFile) -> dict[str, str]:
    """The first fault of each problem that has one."""
    # An imported card is only text, so once it has loaded there is nothing left to check.
    in_doubt = {each.entry.id for each in file.problems if each.entry.kind != "card"}
    only = {file.path: in_doubt | {fault.problem for fault in file.faults}}
    # A checkpoint keeps the work in this process, which is quicker than starting others.
    verification = Verification([file], only=only, checkpoint=lambda: None)
    reports = metered("Checking", verification)
    return {report.id: report.faults[0].message for report in reports if report.failed}
