"""`lesson`: list the topics, or read one."""

from collections import Counter
from random import Random

import click

from quizapp.bank.catalog import Catalog
from quizapp.bank.tags import ARCHETYPES, PATTERNS, as_tag
from quizapp.bank.topics import Topic, find_topic
from quizapp.cli.common import Failure, installed_catalog, json_option, print_json
from quizapp.cli.launch import open_learner
from quizapp.plain.output import echo


@click.command()
@click.argument("words", metavar="[TOPIC]", nargs=-1)
@click.option("--ask", is_flag=True, help="Ask the quick questions, and mark your answers.")
@click.option("--seed", type=int, default=0, show_default=True, help="Which numbers.")
@json_option
def lesson(words: tuple[str, ...], ask: bool, seed: int, as_json: bool) -> None:
    """List the topics, each after its prerequisites, or show one's lesson.

    TOPIC is a topic's name, title or other name, such as `power` or `MDE`, or else a pattern.
    """
    if ask and (as_json or not words):
        raise click.UsageError("--ask needs a TOPIC, and does not go with --json")
    catalog, wanted = installed_catalog(), " ".join(words)
    if not wanted:
        _list_topics(catalog, as_json)
    elif (tag := as_tag(wanted)) in PATTERNS | ARCHETYPES and tag not in catalog.topics:
        _show_playbook_page(catalog, tag, seed, as_json)
    else:
        _show_lesson(catalog, find_topic(wanted, catalog.topics), Random(seed), ask, as_json)


def _list_topics(catalog: Catalog, as_json: bool) -> None:
    counts, topics = _counts(catalog), catalog.topics.values()
    if as_json:
        print_json([_facts(topic, counts) for topic in topics])
        return
    width = max((len(topic.name) for topic in topics), default=0)
    echo("\n".join(f"{t.name:<{width}}  {counts[t.name]:>3}  {t.title}" for t in topics))
    echo("\nThe numbers count problems. `quizapp lesson TOPIC` shows a lesson.", err=True)


def _show_lesson(catalog: Catalog, topic: Topic, random: Random, ask: bool, as_json: bool) -> None:
    from quizapp.study.teaching import Teaching, teach
    from quizapp.views.lessons import json_lesson, plain_lesson

    if not topic.has_lesson:
        raise Failure(f"the topic `{topic.name}` has no lesson.")
    if as_json:
        taught = catalog.lesson(topic.name)
        contents = json_lesson(Teaching(taught, random), taught.terms())
        print_json(_facts(topic, _counts(catalog)) | contents)
        return
    with open_learner(catalog) as learner:
        teaching = teach(learner, topic.name, random)
        echo(plain_lesson(teaching, catalog.topics, with_questions=not ask))  # before the backup
    if ask:
        from quizapp.plain.consoles import TextConsole
        from quizapp.plain.quick_questions import ask_all

        ask_all(teaching.questions, TextConsole())


def _show_playbook_page(catalog: Catalog, tag: str, seed: int, as_json: bool) -> None:
    from quizapp.bank.playbook import EXAMPLE, playbook_page
    from quizapp.bank.variant import draw
    from quizapp.views.lessons import json_sections, plain_sections, worked_example

    page = playbook_page(tag)
    example = draw(catalog.problem(Random(seed).choice(page.listed(EXAMPLE))), seed)
    sections = (page.sections | {EXAMPLE: worked_example(example)}).items()
    if as_json:
        print_json({"name": tag, "title": page.title, "sections": json_sections(sections)})
    else:
        echo(f"{page.title} ({tag})\n\n{plain_sections(sections)}")


def _counts(catalog: Catalog) -> Counter[str | None]:
    return Counter(entry.topic for entry in catalog.entries.values())


def _facts(topic: Topic, counts: Counter[str | None]) -> dict[str, object]:
    return topic._asdict() | {"problems": counts[topic.name]}
