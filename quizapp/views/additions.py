"""What adding a file did, in a few lines or as JSON."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from quizapp.bank.files.adding import AddedSet, Addition
from quizapp.bank.files.importers.item import Skipped
from quizapp.bank.files.install import listed_ids
from quizapp.text.english import counted, plural, series

NOTHING_ADDED = "nothing was added, as no question could be used."

_MOST_REASONS = 6
_MOST_PLACES = 3
_FORMS = {"card": "card", "choice": "multiple-choice", "select": "multiple-choice"}


def summary(addition: Addition, *, dry_run: bool = False) -> Iterator[str]:
    """What was added and skipped. `errors` lists the failures."""
    for added in addition.sets:
        yield from _about_set(added, dry_run)
    yield from _about_skipped(addition.skipped, dry_run)


def errors(addition: Addition) -> list[str]:
    return (
        [each.error for each in addition.sets if each.error] if addition.sets else [NOTHING_ADDED]
    )


def _about_set(added: AddedSet, dry_run: bool) -> Iterator[str]:
    if not (installed := added.installed):
        return
    counts = {
        "problem": len(added.ids) - added.drafts,
        "draft": added.drafts,
        "table": sum(len(file.tables) for file in added.files),
        "lesson": len(added.lessons),
    }
    contents = series(counted(count, noun) for noun, count in counts.items() if count)
    verbs = ("Would update", "Would install") if dry_run else ("Updated", "Installed")
    did = verbs[not installed.is_update] if installed.changed else "Unchanged:"
    yield f"{did} `{added.name}`, with {contents}, in {installed.folder}"
    if added.imported and installed.changed:
        yield from _about_forms(added)
    if installed.dropped:
        gone = "Would be uninstalled" if dry_run else "No longer installed"
        yield f"{gone}: {listed_ids(installed.dropped)}."
    if installed.kept:
        yield f"The earlier version is kept in {installed.kept}"


def _about_forms(added: AddedSet) -> Iterator[str]:
    entries = (problem.entry for file in added.files for problem in file.problems)
    forms = Counter(_FORMS.get(entry.kind, "numeric") for entry in entries if not entry.is_draft)
    named = [counted(n, form, "" if form == "card" else form) for form, n in forms.most_common()]
    if named:
        yield f"By kind: {', '.join(named)}."
    if added.drafts:
        yield "A draft has no answer yet. The Library lists it, and it is not asked."


def _about_skipped(skipped: list[Skipped], dry_run: bool) -> Iterator[str]:
    if not skipped:
        return
    by_reason = defaultdict(list)
    for each in skipped:
        by_reason[each.reason].append(each)
    groups = sorted(by_reason.items(), key=lambda group: -len(group[1]))
    names_files = len({each.file for each in skipped}) > 1 or any(not e.line for e in skipped)
    yield f"{'Would skip' if dry_run else 'Skipped'} {len(skipped):,}:"
    for reason, group in groups[:_MOST_REASONS]:
        yield f"{len(group):>5,} because {reason} ({_places(group, names_files)})"
    if others := sum(len(group) for _, group in groups[_MOST_REASONS:]):
        yield f"{others:>5,} for other reasons, which `add --json` lists"


def _places(group: list[Skipped], names_files: bool) -> str:
    more = ", …" * (len(group) > _MOST_PLACES)
    if names_files:
        places = (each.file + f":{each.line}" * bool(each.line) for each in group[:_MOST_PLACES])
        return ", ".join(places) + more
    noun = "card" if group[0].file.lower().endswith("pkg") else "line"
    lines = ", ".join(str(each.line) for each in group[:_MOST_PLACES])
    return f"{plural(len(group), noun)} {lines}{more}"


def as_json(addition: Addition) -> dict[str, object]:
    sets = [
        {
            "set": each.name,
            "added": len(each.ids) - each.drafts if each.installed else 0,
            "drafts": each.drafts if each.installed else 0,
            "changed": bool(each.installed and each.installed.changed),
            "dropped": list(each.installed.dropped) if each.installed else [],
            "folder": str(each.installed.folder) if each.installed else None,
        }
        for each in addition.sets
    ]
    faults = [fault for report in addition.reports for fault in report.faults]
    done = [each for each in addition.sets if each.installed]
    return {
        "set": addition.sets[0].name if addition.sets else None,
        "added": sum(len(each.ids) - each.drafts for each in done),
        "drafts": sum(each.drafts for each in done),
        "skipped": [each._asdict() for each in addition.skipped],
        "sets": sets,
        "faults": [fault._asdict() for fault in faults],
    } | ({"error": " ".join(errors(addition))} if addition.failed else {})
