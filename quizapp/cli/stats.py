"""`stats`: the review screen's figures as text or JSON, and the sheet for the last night."""

import re
import zlib
from collections.abc import Iterator
from pathlib import Path

import click

from quizapp.cli.common import Failure, json_option, print_json
from quizapp.cli.launch import data_folder
from quizapp.files import write_atomically
from quizapp.meter import stage
from quizapp.plain.output import echo
from quizapp.study.learner import Learner
from quizapp.study.skill.readiness import Grasp
from quizapp.study.stats import Stats, Strength, stats_of
from quizapp.text.controls import printable
from quizapp.views import charts, drills, readiness

WIDTH = 78
CALENDAR_WEEKS = 16
_END_OF_SHEET = re.compile(r"\n<!-- quizapp [0-9a-f]{8}: .*? -->")


@click.command()
@click.option(
    "--sheet",
    metavar="FILE",
    type=click.Path(dir_okay=False, readable=False, path_type=Path),
    help="Write your recurring mistakes and missed headlines as one page of Markdown.",
)
@json_option
def stats(sheet: Path | None, as_json: bool) -> None:
    """Show your progress and weak spots."""
    with Learner(data_folder()) as learner:
        if sheet:
            with stage("Writing"):
                _write_sheet(learner, sheet)
            echo(f"Wrote {sheet}.", err=as_json)
            if not as_json:
                return
        with stage("Adding up"):
            figures = stats_of(learner)
        if as_json:
            print_json(_as_json(figures) | drills.report_fields(learner.history))
        else:
            lines = list(_as_lines(figures))
            for heading, rows in drills.report(learner.history).items():
                lines += ["", heading, *rows]
            echo("\n".join(line.rstrip() for line in lines))


def _write_sheet(learner: Learner, file: Path) -> None:
    from quizapp.views.revision_sheet import HEADING, sheet

    try:
        old = file.read_text(encoding="utf-8-sig", errors="replace") if file.is_file() else ""
        if old and not old.startswith(HEADING):
            raise Failure(f"{file} holds something other than a sheet. Choose another name.")
        new = printable(sheet(learner))
        generated, *notes = _END_OF_SHEET.split(old, maxsplit=1)
        if old and generated != new and not old.startswith(generated + _end_line(generated)):
            raise Failure(
                f"{file} may hold edits of yours, and is left as it is. Choose another name."
            )
        write_atomically(file, (new + _end_line(new) + ("".join(notes) or "\n")).encode())
    except OSError as error:
        raise Failure(f"{file} could not be written: {error.strerror}.") from error


def _end_line(sheet: str) -> str:
    """A Markdown comment, whose checksum shows whether the sheet above it has been edited."""
    checksum = zlib.crc32(" ".join(sheet.split()).encode())
    return f"\n<!-- quizapp {checksum:08x}: notes below this line are kept -->"


def _as_lines(figures: Stats) -> Iterator[str]:
    yield from (charts.totals(figures), charts.verdict(figures))
    if not figures.answers:
        return
    if core := figures.readiness:
        yield from ("", f"{readiness.title(figures.roles)}  {readiness.tally(core)}")
        yield from ("".join(text for text, _ in row) for row in readiness.grid(core, WIDTH))
        yield from filter(None, [readiness.prospects(figures.outlook)])
    topics = [topic for topic in figures.topics if topic.answers]
    groups = {"Patterns": figures.patterns, "Archetypes": figures.archetypes, "Topics": topics}
    table = charts.Table(topics, WIDTH)
    for title, strengths in groups.items():
        if strengths:
            yield from ("", "".join(table.heading(title)))
            yield from ("".join(table.row(each)) for each in charts.known_first(strengths))
    yield from ("", charts.LEGEND, "week: points gained in seven days; time: against par")
    yield charts.pace(figures)
    sections = {
        "Recurring mistakes": [f"{m.times:>4}× {charts.mistake_name(m)}" for m in figures.mistakes],
        "Patterns confused": [f"  {confusion}" for confusion in figures.confusions],
        "Activity": charts.calendar(figures.activity, figures.today, CALENDAR_WEEKS),
        "Reviews this coming week": charts.load(figures.load, WIDTH // 2),
    }
    for title, lines in sections.items():
        if lines:
            yield from ("", title, *lines)


def _as_json(figures: Stats) -> dict[str, object]:
    return {
        "answers": figures.answers,
        "due": figures.due,
        "streak": figures.streak,
        "weakest": [spot.area.name for spot in figures.weak],
        "readiness": {
            "solid": list(figures.readiness.values()).count(Grasp.SOLID),
            "core": len(figures.readiness),
            "topics": figures.readiness,
            "out_of_time": figures.outlook and figures.outlook.beyond,
        },
        "overall": _strength(figures.overall),
        "patterns": [_strength(each) for each in figures.patterns],
        "archetypes": [_strength(each) for each in figures.archetypes],
        "topics": [_strength(each) for each in figures.topics],
        "mistakes": [{"name": each.name, "times": each.times} for each in figures.mistakes],
        "confusions": figures.confusions,
        "activity": {day.isoformat(): count for day, count in sorted(figures.activity.items())},
        "load": {day.isoformat(): count for day, count in figures.load.items()},
    }


def _strength(strength: Strength) -> dict[str, object]:
    skill = strength.skill
    interval = {"skill": skill.chance, "low": skill.low, "high": skill.high}
    optional = {"trend": strength.trend, "pace": strength.pace}
    return {
        "name": strength.area.name,
        "answers": strength.answers,
        **{name: x and round(x, 4) for name, x in (interval | optional).items()},
        "enough_evidence": skill.is_known,
    }
