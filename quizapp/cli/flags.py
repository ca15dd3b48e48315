"""`flag`, `flags`, `suspend` and `unsuspend`."""

import click

from quizapp.cli.common import json_option, print_json
from quizapp.cli.launch import data_folder
from quizapp.cli.options import param_option, variant_seed_option
from quizapp.plain.output import echo
from quizapp.progress.events import Flag
from quizapp.study.learner import Learner


@click.command()
@click.argument("problem_id", metavar="ID")
@click.argument("note", default="")
@variant_seed_option
@param_option
def flag(problem_id: str, note: str, seed: int, params: dict[str, str]) -> None:
    """Flag a variant of a problem, with a note."""
    from quizapp.bank.variant import draw, read_pins

    with Learner(data_folder()) as learner:
        problem = learner.catalog.problem(learner.catalog.find(problem_id).id)
        variant = draw(problem, seed, read_pins(problem, params))
        learner.flag(problem.entry.id, variant.written, note)
    echo(f"Flagged {problem.entry.id}.")


@click.command()
@json_option
def flags(as_json: bool) -> None:
    """List your flags, and the problems you have suspended."""
    with Learner(data_folder()) as learner:
        raised, suspended = learner.history.events(Flag), sorted(learner.history.suspended)
    if as_json:
        listed = [
            {
                "id": each.problem,
                "at": each.at.isoformat(),
                "params": each.params,
                "note": each.note,
            }
            for each in raised
        ]
        print_json({"flags": listed, "suspended": suspended})
        return
    for each in raised:
        params = "".join(f"  {name}={value}" for name, value in each.params.items())
        echo(f"{each.at:%Y-%m-%d}  {each.problem}{params}" + f"\n    {each.note}" * bool(each.note))
    if not raised:
        echo("Nothing is flagged.")
    if suspended:
        echo(f"Suspended: {', '.join(suspended)}")


@click.command()
@click.argument("problem_id", metavar="ID")
def suspend(problem_id: str) -> None:
    """Stop asking a problem. Its history is kept."""
    echo(f"Suspended {_set_suspended(problem_id, True)}.")


@click.command()
@click.argument("problem_id", metavar="ID")
def unsuspend(problem_id: str) -> None:
    """Bring a suspended problem back."""
    echo(f"Brought back {_set_suspended(problem_id, False)}.")


def _set_suspended(name: str, suspended: bool) -> str:
    with Learner(data_folder()) as learner:
        problem_id, _ = learner.catalog.whereabouts(name)
        learner.suspend(problem_id, suspended)
    return problem_id
