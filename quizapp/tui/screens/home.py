"""Home: what is due, the streak, and the way to everything else."""

from collections.abc import Iterator, Mapping
from datetime import timedelta

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Digits, OptionList, Static
from textual.widgets.option_list import Option

from quizapp.bank.entry import Entry
from quizapp.meter import Meter
from quizapp.study.coach.agenda import Agenda, agenda
from quizapp.study.coach.outlook import outlook
from quizapp.study.skill.readiness import readiness
from quizapp.text.english import counted, long_date
from quizapp.tui.background import in_spare_time
from quizapp.tui.menu import ON_HOME, PLACES
from quizapp.tui.screens.page import Page
from quizapp.tui.text import GRASP_STYLES, lines, muted, plain, strong
from quizapp.tui.widgets.containers import Horizontal, Vertical
from quizapp.views.readiness import SIGNS, prospects, tally, title

_FIGURES = ("due today", "done today", "day streak", "not yet seen")
_LINE = 74  # columns, in a window of 80×24, which has no line to spare
_SECONDS_BETWEEN_UPDATES = 0.2
_SETTLING = 0.1  # seconds for Home to be drawn, before anything slower is worked out


class HomeScreen(Page):
    HELP = """
    Press Enter, and quizapp chooses: first the reviews that are due, then new problems. A method
    is reviewed through a story that you have not seen. Every answer is saved as you give it, so
    you can quit at any moment.

    Below the menu is one mark for each core topic of your role: ● solid, ◐ started, ▼ shaky or
    ○ not met. Review names them.

    The day turns at 04:00.
    """
    DEFAULT_CSS = """
    HomeScreen {
        #body { align-vertical: middle; padding-top: 0; }
        .column { height: auto; }
        #figures { height: 5; }
        Digits {
            width: 1fr;
            text-align: center;
            border: round $secondary 50%;
            border-title-color: $foreground-muted;
            border-title-align: center;
        }
        Digits:first-of-type { color: $primary; }
        #menu { height: auto; margin: 1 0; text-wrap: nowrap; text-overflow: ellipsis; }
        #topics, #note { padding: 0 1; }
    }
    """
    BINDINGS = [
        Binding("enter", "choose", "Start", priority=True),
        *(
            Binding(place.key, f"app.go('{name}')", place.title, show=False, tooltip=place.title)
            for name, place in PLACES.items()
            if place.key not in ("", "enter")
        ),
        Binding("t", "app.toggle_theme", "Light/dark"),
        Binding("ctrl+p", "app.command_palette", "Go to…"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self, waiting_for: Meter | None = None) -> None:
        """With a meter, the learner's data is not open yet, and Home shows how far that has got."""
        super().__init__()
        self._waiting_for = waiting_for
        self._has_held_key = False
        self._figures = [Digits() for _ in _FIGURES]
        self._menu = OptionList(id="menu")
        self._topics = Static(id="topics")
        self._note = Static(id="note")
        self._shown: object = None

    def body(self) -> ComposeResult:
        with Vertical(classes="column"):
            yield Horizontal(*self._figures, id="figures")
            yield self._menu
            yield self._topics
            yield self._note

    def on_mount(self) -> None:
        if self._waiting_for:
            self._show_figures(dict.fromkeys(_FIGURES, "-"))
            self._show_menu({})
            self._show_progress()
        else:
            self._show_today()
        self.set_interval(60, self.on_screen_resume)  # the day may turn while Home is showing

    def on_screen_resume(self) -> None:
        if self.is_active and not self._waiting_for and self._shown != self._state():
            self._show_today()

    def acknowledge_key(self) -> None:
        self._has_held_key = True

    def stop_waiting(self) -> None:
        self._waiting_for, highlighted = None, self._menu.highlighted
        self._show_today()
        self._menu.highlighted = highlighted

    def _show_progress(self) -> None:
        if self._waiting_for:
            stage = muted(str(self._waiting_for.current() or "Opening…"))
            text = lines(stage, "Your choice opens next." * self._has_held_key)
            if text != self._topics.content:  # painting takes time from the work itself
                self._topics.update(text, layout=not self._topics.content)
            self.set_timer(_SECONDS_BETWEEN_UPDATES, self._show_progress)

    def _state(self) -> object:
        return self.learner.today, self.learner.position, self.learner.catalog

    def _show_today(self) -> None:
        learner, history, day = self.learner, self.learner.history, self.learner.today
        self._shown = self._state()
        entries = learner.on_track()
        today = agenda(learner.schedule(), entries)
        self.top_bar.show(status=long_date(day, weekday=True, year=False))
        counts = len(today.due), len(history.on_day(day)), history.streak(day), today.new
        figures = dict(zip(_FIGURES, counts, strict=True))
        if today.days_left is not None:
            figures.popitem()
            figures["days to go"] = today.days_left
        self._show_figures(figures)

        abouts = {"practice": self._practice_ahead(today)}
        if today.days_left is not None:
            abouts["plan"] = "Change your date, minutes or roles"
        if history.unfinished_mock:
            abouts["mock"] = "One is unfinished: resume it"
        self._show_menu(abouts)
        notes = [note for note in (self._fault_note(), today.note) if note]
        self._show_topics(entries, has_room=not notes)
        self._note.update(lines(*notes))
        in_spare_time(self, self._finding_weak_spots(), after=_SETTLING)

    def _show_figures(self, figures: Mapping[str, object]) -> None:
        for digits, (label, figure) in zip(self._figures, figures.items(), strict=True):
            digits.update(str(figure))
            digits.border_title = label

    def _show_menu(self, abouts: Mapping[str, str]) -> None:
        self._menu.set_options(Option(_row(name, abouts.get(name)), id=name) for name in ON_HOME)
        self._menu.highlighted = 0

    def _show_topics(self, entries: list[Entry], *, has_room: bool) -> None:
        learner, track = self.learner, self.learner.track()
        core = readiness(learner.history, entries, track)
        ahead = prospects(outlook(learner.history, core, learner.today)) if has_room else ""
        marks = Content().join(plain(SIGNS[each], GRASP_STYLES[each]) for each in core.values())
        counts = f"  {tally(core)}"
        roles = track.roles if len(title(track.roles) + counts) <= _LINE else ()
        heading = strong(title(roles)) + muted(counts)
        self._topics.display = bool(core)
        self._topics.update(lines(heading, marks, *filter(None, [ahead])))

    def _finding_weak_spots(self) -> Iterator[None]:
        """Practice and Review then find their estimates of skill ready too."""
        from quizapp.study.skill.mastery import Mastery
        from quizapp.study.skill.weak_spots import diagnose
        from quizapp.study.stats import WEEK

        learner, shown = self.learner, self._state()
        yield from Mastery.fitting(learner.history, learner.today, topics=True)
        if self._state() == shown:
            weak = diagnose(learner.schedule(), learner.on_track()).weak
            if names := ", ".join(spot.area.name for spot in weak):
                self._menu.replace_option_prompt("weak", _row("weak", f"Drill {names}"))
            yield from Mastery.fitting(learner.history, learner.today - timedelta(WEEK))

    def _practice_ahead(self, today: Agenda) -> str:
        if not self.learner.history.attempts:
            return "Start here: your first question is waiting"
        if today.minutes_left == 0:
            return "Today's minutes are done; go on if you like"
        after = "new problems" if today.new else "the shakiest again"
        ahead = f"{counted(len(today.due), 'review')}, then {after}" if today.due else after
        minutes = f" ({today.whole_minutes_left} min left)" if today.minutes_left else ""
        return ahead[0].upper() + ahead[1:] + minutes

    def _fault_note(self) -> Content | None:
        if faults := self.learner.catalog.faults:
            found = counted(len(faults), "fault")
            return plain(f"! Your sets have {found}. The Library shows where.", "$warning")
        return None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "back"

    def action_choose(self) -> None:
        self.app.action_go(list(ON_HOME)[self._menu.highlighted or 0])

    async def on_option_list_option_selected(self) -> None:
        await self.run_action("choose")


def _row(name: str, about: str | None) -> Content:
    place = ON_HOME[name]
    key = plain(f"{place.key:>6}  ", "bold $primary")
    return key + strong(f"{place.title:<19}") + muted(about or place.about)
