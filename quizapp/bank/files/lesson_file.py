"""Reads a topic's `lesson.md`."""

from pathlib import Path

import yaml

from quizapp.bank.topics import Topic


def read_topic(path: Path) -> Topic:
    """The topic is named by its folder."""
    front_matter = yaml.load(path.read_bytes().split(b"---")[1], yaml.CBaseLoader)
    title = front_matter.pop("title")
    lists = {key: tuple(value) for key, value in front_matter.items()}
    return Topic(path.parent.name, title, str(path), **lists)
