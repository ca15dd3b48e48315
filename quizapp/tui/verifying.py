"""Verify a file off the UI thread, with a line that shows the progress."""

from collections.abc import Iterable
from pathlib import Path

from textual.widgets import Static
from textual.worker import get_current_worker

from quizapp.bank.faults import Fault
from quizapp.meter import Cancelled
from quizapp.text.english import counted
from quizapp.tui.background import checkpoint_of
from quizapp.tui.shell import Shell
from quizapp.tui.text import plain

_MOST_FAULTS = 3  # that fit in a notification


class _Progress(Static):
    DEFAULT_CSS = """
    _Progress { dock: bottom; offset-y: -1; height: 1; padding: 0 1; background: $panel; }
    """


def verify_in_background(app: Shell, path: Path) -> None:
    """Replaces any earlier run, and ends with a notification."""
    installed = app.learner.catalog.entries
    progress = _Progress(plain(f"Verifying {path.name}"))
    app.screen.mount(progress)

    def work() -> None:
        from quizapp.bank.verify.files import Verification

        checkpoint = checkpoint_of(get_current_worker())
        faults: list[Fault] = []
        try:
            verification = Verification([path], installed=lambda: installed, checkpoint=checkpoint)
            total = len(verification)
            for done, report in enumerate(verification, 1):
                faults += report.faults
                if done % (1 + total // 100) == 0:
                    text = f"Verifying {path.name}: {done:,} of {counted(total, 'problem')}"
                    progress.call_later(progress.update, plain(text))
        except Cancelled:
            return
        finally:
            progress.call_later(progress.remove)
        if faults:
            app.complain(_first_few(faults))
        else:
            app.tell(f"{path.name} verifies.")

    app.run_worker(work, group="verifying", thread=True, exclusive=True)


def _first_few(faults: Iterable[Fault]) -> str:
    from quizapp.bank.verify.repeats import Repeats

    repeats = Repeats()
    for fault in faults:
        repeats.add(fault)
    groups = repeats.groups
    lines = [
        f"Line {first.line}: {first.message}" + f" ({len(others) + 1:,} times)" * bool(others)
        for first, *others in groups[:_MOST_FAULTS]
    ]
    if len(groups) > _MOST_FAULTS:
        lines.append(f"`quizapp verify` lists {len(groups) - _MOST_FAULTS:,} more.")
    return "\n".join(lines)
