"""A short lesson on each pattern and archetype, with an example in fresh numbers."""

from random import Random

from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from quizapp.bank.entry import Filter
from quizapp.bank.playbook import EXAMPLE, TOPICS, playbook_page
from quizapp.bank.tags import ARCHETYPES, PATTERNS
from quizapp.bank.variant import Variant
from quizapp.study.sittings.practice import Request
from quizapp.tui.screens.reading import ReadingScreen
from quizapp.tui.text import muted, plain
from quizapp.tui.widgets.containers import Horizontal
from quizapp.views.lessons import worked_example


class PlaybookScreen(ReadingScreen):
    HEADING = "Playbook"
    HELP = """
    Seven patterns solve most probability puzzles, and four archetypes cover what interviewers ask
    for. Each lesson gives the cues, the move, an example, the usual trap and the limits. It ends
    with the topics that use it: a number opens that lesson.
    """
    DEFAULT_CSS = """
    PlaybookScreen {
        #contents { width: 14; height: auto; margin-right: 2; }
        #lesson { padding-bottom: 1; }
    }
    """
    BINDINGS = [
        Binding("enter", "drill", "Drill it", priority=True, tooltip="Practise such problems"),
        Binding("right", "turn(1)", "Lesson", key_display="←→", tooltip="Another lesson"),
        Binding("left", "turn(-1)", show=False),
        Binding("n", "new_example", "New numbers", tooltip="Work the example with other numbers"),
    ]

    def __init__(self, tag: str = "symmetry") -> None:
        super().__init__()
        self._tag = tag
        self._random = Random()
        self._example: list[Variant] = []
        self._contents = OptionList(id="contents")
        self._contents.can_focus = False

    def body(self) -> ComposeResult:
        yield Horizontal(self._contents, self._text, classes="panels")

    def on_mount(self) -> None:
        for heading, tags in (("Patterns", PATTERNS), ("\nArchetypes", ARCHETYPES)):
            self._contents.add_option(Option(muted(heading), disabled=True))
            self._contents.add_options(Option(plain(f" {tag}"), id=tag) for tag in tags)
        self._contents.highlighted = self._contents.get_option_index(self._tag)

    def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        self._tag = event.option_id or self._tag
        self._show_lesson()

    def _show_lesson(self) -> None:
        page, catalog = playbook_page(self._tag), self.learner.catalog
        problem = self._random.choice(page.listed(EXAMPLE))
        example = self.learner.new_variant(problem, self._random, *self._example)
        self._example, self._links = [example], []
        topics = (catalog.topics[name] for name in page.listed(TOPICS) if catalog.has_lesson(name))
        sections = page.sections | {EXAMPLE: worked_example(example), TOPICS: self._link(topics)}
        self.top_bar.show(f"Playbook · {page.title}")
        self._text.show([(heading, text) for heading, text in sections.items() if text])

    def action_new_example(self) -> None:
        self._show_lesson()

    def action_turn(self, step: int) -> None:
        self._contents.action_cursor_down() if step > 0 else self._contents.action_cursor_up()

    def action_drill(self) -> None:
        tags = (self._tag,)
        wanted = Filter(patterns=tags) if self._tag in PATTERNS else Filter(archetypes=tags)
        self.app.practise(Request(list(filter(wanted, self.learner.available()))))
