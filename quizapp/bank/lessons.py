"""The playbook: a lesson for each pattern and archetype, kept as Markdown beside the problems."""

import re
from typing import NamedTuple

from quizapp.bank.files.locations import BUILT_IN

# The section that names problems to work, rather than holding text.
EXAMPLE = "Worked example"


class Lesson(NamedTuple):
    title: str
    sections: dict[str, str]

    @property
    def examples(self) -> list[str]:
        return re.findall(r"\S+/\S+", self.sections[EXAMPLE])


def lesson(tag: str) -> Lesson:
    text = (BUILT_IN / "playbook" / f"{tag}.md").read_text(encoding="utf-8")
    title, *parts = map(str.strip, re.split(r"^## (.*)$", text, flags=re.MULTILINE))
    return Lesson(title.removeprefix("# "), dict(zip(parts[::2], parts[1::2], strict=True)))
