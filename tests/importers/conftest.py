import pytest

from quizapp.bank.catalog import Catalog
from quizapp.bank.variant import draw
from quizapp.text.render import to_plain


class Added:
    """What `add --json` said, and the problems as a learner would see them."""

    def __init__(self, report, home):
        self.report = report
        self.error = report.get("error", "")
        self.skipped = [(each["line"], each["reason"]) for each in report.get("skipped", ())]
        catalog = Catalog.installed(home)
        assert catalog.faults == []
        self.entries = [e for e in catalog.entries.values() if e.set == report.get("set")]
        self.variants = [draw(catalog.problem(entry.id), 0) for entry in self.entries]

    @property
    def pairs(self):
        """Each question with its answer, its right options in a list, or None for a draft."""
        return [(to_plain(variant.question), _answer(variant)) for variant in self.variants]

    @property
    def ids(self):
        return {to_plain(v.question): v.problem.entry.id for v in self.variants}


def _answer(variant):
    if variant.problem.entry.is_draft:
        return None
    if variant.key.options:
        return sorted(to_plain(option.text) for option in variant.key.drawn if option.right)
    return to_plain(variant.answer)


@pytest.fixture
def add(run_json, write, home, small_bank):
    def add(name, content=None, *options):
        path = name if content is None else write(content, name)
        return Added(run_json("add", path, *options), home)

    return add
