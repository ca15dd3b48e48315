"""Load what practice needs while the learner is still reading the first screen."""

import asyncio
import gc
from importlib import import_module

_MODULES = (
    "quizapp.bank.variant",
    "quizapp.text.render",
    "quizapp.marking.reading.reader",
    "numpy",
    "quizapp.tui.practising",
    "sqlite_utils",
    "fsrs",
    "quizapp.model.simulation.simulate",
    "quizapp.tui.widgets.plots",
)
_BREATH = 0.005  # seconds in which to answer a key press


async def warm_up() -> None:
    """In short steps on the UI thread, since two threads importing at once can deadlock."""
    for module in _MODULES:
        await asyncio.sleep(_BREATH)
        import_module(module)
    import_module("quizapp.marking.reading.reader").prepare()
    gc.freeze()  # so that no later collection walks all of that again
