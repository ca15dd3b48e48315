"""`verify`: check files or installed problems, and report as a compiler would."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import click

from quizapp.bank.catalog import Catalog
from quizapp.bank.faults import BankError
from quizapp.bank.files.locations import SUFFIXES, installed_files, required_files
from quizapp.bank.variant import draw
from quizapp.bank.verify.files import Report, Verification
from quizapp.bank.verify.repeats import Repeats
from quizapp.bank.verify.status import STATUSES
from quizapp.cli.common import json_option, print_json
from quizapp.cli.launch import data_folder
from quizapp.meter import stage
from quizapp.plain.output import echo
from quizapp.text.english import counted

WATCH_SECONDS = 0.25


@click.command()
@click.argument("targets", metavar="[PATH or ID]...", nargs=-1, type=click.Path(readable=False))
@click.option("--watch", is_flag=True, help="Check again on every save, and show a variant.")
@json_option
@click.pass_context
def verify(ctx: click.Context, targets: tuple[str, ...], watch: bool, as_json: bool) -> None:
    """Check lessons, and problems against their models and known values.

    With no arguments, every installed problem is checked.
    """
    if watch and as_json:
        raise click.UsageError("--watch and --json do not go together")
    if watch:
        _watch(targets)
        return
    verification = _verification(targets)
    reports = list(_checking(verification)) if as_json else print_reports(verification)
    if as_json:
        print_json([_as_json(each) for each in reports if each.failed or not each.is_lesson])
    ctx.exit(any(report.failed for report in reports))


def print_reports(verification: Verification) -> list[Report]:
    """Print a line for each problem as it is checked, then the faults, then the totals."""
    reports, repeats = [], Repeats()
    for report in _checking(verification):
        reports.append(report)
        is_new = [repeats.add(fault) for fault in report.faults]
        if is_new and not any(is_new) and report.status == "invalid":
            continue  # it is named with the fault that it repeats
        detail = report.coverage if report.failed else report.message
        echo(f"{report.status:<12}  {report.id}" + f": {detail}" * bool(detail))
        if report.advice:
            echo(f"{'':<12}  {report.advice}")
    for text in repeats.in_words():
        echo(f"\n{text}")
    counts = Counter(each.status for each in reports if each.failed or not each.is_lesson)
    totals = [f"{counts[status]} {status}" for status in reversed(STATUSES) if counts[status]]
    lessons = len(reports) - counts.total()
    echo("\n" + ", ".join(totals + [counted(lessons, "lesson")] * bool(lessons)))
    return reports


def _checking(verification: Verification) -> Iterator[Report]:
    """The stage is left for each report, so that it can be printed."""
    reports, total = iter(verification), len(verification)
    for done in count():
        with stage("Checking", total if total > 1 else None, done):
            report = next(reports, None)
        if report is None:
            return
        yield report


def _as_json(report: Report) -> dict[str, object]:
    return {
        "id": report.id,
        "status": report.status,
        "message": ". ".join(filter(None, (report.message, report.advice)))
        + f"\n{report.coverage}" * bool(report.coverage),
        "checked": report.checked,
        "variants": report.variants,
        "faults": [fault._asdict() for fault in report.faults],
    }


def _verification(targets: tuple[str, ...]) -> Verification:
    def installed() -> Catalog:
        return Catalog.installed(data_folder())

    whole, names = _files_and_ids(targets)
    only = defaultdict(set)
    catalog = installed() if names else None
    for name in names:
        assert catalog
        problem_id, file = catalog.whereabouts(name)
        if Path(file) not in whole:
            only[Path(file)].add(problem_id)
    return Verification(
        [*whole, *only],
        only=only,
        installed=lambda: installed().entries,
        topics=lambda: installed().topics.values(),
    )


def _files_and_ids(targets: tuple[str, ...]) -> tuple[list[Path], list[str]]:
    """The files that the targets name, and the targets that must be IDs."""
    files = [] if targets else list(map(Path, installed_files(data_folder())))
    names = []
    for target in targets:
        path = Path(target)
        if path.exists() or path.suffix.lower() in SUFFIXES:
            files += required_files(path)
        else:
            names.append(target)
    return list({file.resolve(): file for file in files}.values()), names


def _watch(targets: tuple[str, ...]) -> None:
    verification = _verification(targets)
    specs: dict[str, object] = {}
    try:
        while True:
            watched = [
                *map(Path, targets),
                *(file.path for file in (*verification.files, *verification.lessons)),
            ]
            modified = _modified(watched)
            click.clear()
            _show_sample(verification, print_reports(verification), specs)
            echo("\nWatching for changes. Ctrl+C stops.")
            while True:
                time.sleep(WATCH_SECONDS)
                if _modified(watched) != modified:
                    modified = _modified(watched)
                    try:
                        verification = _verification(targets)
                        break
                    except BankError as error:  # some editors save by deleting first
                        echo(str(error))
    except KeyboardInterrupt:
        pass


def _modified(paths: list[Path]) -> list[tuple[int, int] | None]:
    def time_and_size(path: Path) -> tuple[int, int] | None:
        try:
            status = path.stat()
        except OSError:
            return None
        return status.st_mtime_ns, status.st_size

    return [time_and_size(path) for path in paths]


def _show_sample(
    verification: Verification, reports: list[Report], specs: dict[str, object]
) -> None:
    """Print a variant of the problem that was just edited. `specs` holds each as last seen."""
    from quizapp.views.solutions import plain_worked

    passed = {report.id for report in reports if not report.failed}
    problems = [p for file in verification.files for p in file.problems if p.entry.id in passed]
    edited = [problem for problem in problems if specs.get(problem.entry.id) != problem.spec]
    specs.update({problem.entry.id: problem.spec for problem in problems})
    for problem in (edited or problems)[-1:]:
        echo("\n" + plain_worked(draw(problem, 0)))
