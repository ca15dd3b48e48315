"""`plan`: set or show the interview date, the daily minutes and the role."""

import click
from msgspec.structs import replace

from quizapp.cli.common import Failure, data_folder, json_option, print_json
from quizapp.cli.options import MINUTES, Tag
from quizapp.plain.output import echo
from quizapp.progress.events import Plan
from quizapp.study.coach.agenda import agenda
from quizapp.study.learner import Learner
from quizapp.study.plan import interview_date
from quizapp.study.roles import ROLES
from quizapp.views.plan import PlanError, describe, read_date


@click.command()
@click.argument("words", metavar="[DATE]", nargs=-1)
@click.option("--minutes", type=MINUTES, metavar="N", help="How long to practise each day.")
@click.option("--role", type=Tag(ROLES), help="Lean towards this role's questions.")
@click.option("--clear", is_flag=True, help="Drop the plan, but for any parts given now.")
@json_option
def plan(
    words: tuple[str, ...], minutes: int | None, role: str | None, clear: bool, as_json: bool
) -> None:
    """Set or show your interview plan.

    DATE is the day of the interview, such as 2027-02-01 or 1 Feb. Each part is optional, and
    those you leave out stay as they were.
    """

    with Learner(data_folder()) as learner:
        history, today = learner.history, learner.today
        blank = Plan(at=learner.now(), interview=None, minutes=None, role=None)
        if words or minutes or role or clear:
            old = blank if clear else history.plan or blank
            try:
                day = read_date(" ".join(words), learner.now().date()) if words else None
            except PlanError as error:
                raise Failure(str(error)) from error
            day = day or (None if clear else interview_date(history, today))
            learner.decide(
                replace(blank, interview=day, minutes=minutes or old.minutes, role=role or old.role)
            )
        shown, ahead = history.plan or blank, agenda(history, learner.available(), today)

    if as_json:
        print_json(
            {
                "date": shown.interview and shown.interview.isoformat(),
                "days_left": ahead.days_left,
                "minutes": shown.minutes,
                "role": shown.role,
                "minutes_left": ahead.minutes_left and round(ahead.minutes_left),
                "due": len(ahead.due),
                "note": ahead.note or None,
            }
        )
    else:
        echo("\n".join(describe(shown, ahead, today)))
