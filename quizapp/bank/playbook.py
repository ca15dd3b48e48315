"""The playbook: a page for each pattern and archetype, kept as Markdown beside the problems."""

import re
from typing import NamedTuple

from quizapp.bank.files.locations import PLAYBOOK
from quizapp.text.sections import split_sections

# These sections list names, which the screen replaces: of problems to work, and of topics.
EXAMPLE = "Worked example"
TOPICS = "Lessons that use it"


class PlaybookPage(NamedTuple):
    title: str
    sections: dict[str, str]

    def listed(self, heading: str) -> list[str]:
        return re.findall(r"^- (\S+)", self.sections[heading], re.MULTILINE)


def playbook_page(tag: str) -> PlaybookPage:
    text = (PLAYBOOK / f"{tag}.md").read_text(encoding="utf-8")
    title, sections = split_sections(text.splitlines())
    return PlaybookPage(title, {section.heading: section.text for section in sections})
