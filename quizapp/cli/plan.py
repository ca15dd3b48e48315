"""`plan`: set or show the interview date, the daily minutes and the role."""

import click

from quizapp.cli.common import Failure, json_option, print_json
from quizapp.cli.launch import data_folder
from quizapp.cli.options import MINUTES, TagChoice
from quizapp.plain.output import echo
from quizapp.progress.events import Plan
from quizapp.study.coach.agenda import agenda
from quizapp.study.learner import Learner
from quizapp.study.plan import interview_date
from quizapp.study.roles import ROLES
from quizapp.views.plan import PlanError, check_apart, describe, read_date, read_topics


@click.command()
@click.argument("words", metavar="[DATE]", nargs=-1)
@click.option("--minutes", type=MINUTES, metavar="N", help="How long to practise each day.")
@click.option(
    "--role",
    "roles",
    type=TagChoice(ROLES),
    multiple=True,
    help="Follow this role's topics. Repeatable.",
)
@click.option("--skip", metavar="TOPIC", multiple=True, help="Leave this topic out. Repeatable.")
@click.option("--focus", metavar="TOPIC", multiple=True, help="Ask this topic more. Repeatable.")
@click.option("--clear", is_flag=True, help="Drop the plan, but for any parts given now.")
@json_option
def plan(
    words: tuple[str, ...],
    minutes: int | None,
    roles: tuple[str, ...],
    skip: tuple[str, ...],
    focus: tuple[str, ...],
    clear: bool,
    as_json: bool,
) -> None:
    """Set or show your interview plan.

    DATE is the day of the interview, such as 2027-02-01 or 1 Feb. Each part is optional, and
    those you leave out stay as they were. An empty --skip or --focus clears that list.
    """

    with Learner(data_folder()) as learner:
        history, today = learner.history, learner.today
        blank = Plan(at=learner.now(), interview=None, minutes=None, role=None)
        if words or minutes or roles or skip or focus or clear:
            old = blank if clear else history.plan or blank
            try:
                day = read_date(" ".join(words), learner.now().date()) if words else None
                skipped, focused = (
                    read_topics(names, learner, "`quizapp lesson`") for names in (skip, focus)
                )
                check_apart(skipped, focused)
            except PlanError as error:
                raise Failure(str(error)) from error
            roles = tuple(dict.fromkeys(roles)) or old.roles
            learner.decide(
                Plan(
                    at=learner.now(),
                    interview=day or (None if clear else interview_date(history, today)),
                    minutes=minutes or old.minutes,
                    role=next(iter(roles), None),
                    other_roles=roles[1:],
                    skip=skipped if skip else tuple(t for t in old.skip if t not in focused),
                    focus=focused if focus else tuple(t for t in old.focus if t not in skipped),
                )
            )
        if not as_json:
            echo("\n".join(describe(learner)))
            return
        shown, ahead = history.plan or blank, agenda(learner.schedule(), learner.on_track())
    print_json(
        {
            "date": shown.interview and shown.interview.isoformat(),
            "days_left": ahead.days_left,
            "minutes": shown.minutes,
            "role": shown.role,
            "roles": shown.roles,
            "skip": shown.skip,
            "focus": shown.focus,
            "minutes_left": ahead.whole_minutes_left,
            "due": len(ahead.due),
            "note": ahead.note or None,
        }
    )
