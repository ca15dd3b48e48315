"""Everything that the app does only to start sooner. See "Starting quickly" in the docs."""

import asyncio
import gc
from importlib import import_module

# What a first answer needs and Home does not, in the order that it is needed.
_DEFERRED_MODULES = (
    "quizapp.bank.variant",
    "quizapp.text.render",
    "quizapp.marking.reading.reader",
    "numpy",
    "quizapp.tui.driver",
    "sqlite_utils",
    "fsrs",
    "quizapp.model.simulation.simulate",
    "quizapp.tui.widgets.plots",
)
_GAP_SECONDS = 0.005  # between imports, for handling key presses


def suspend_garbage_collection() -> None:
    """Nothing made while starting is garbage. `warm_up` turns the collector on again."""
    gc.disable()


async def warm_up() -> None:
    """Import what practice needs, while the learner reads the first screen.

    This runs in short steps on the UI thread, since two threads importing at once can deadlock.
    """
    gc.enable()
    for module in _DEFERRED_MODULES:
        await asyncio.sleep(_GAP_SECONDS)
        import_module(module)
    import_module("quizapp.marking.reading.reader").prepare()
    gc.freeze()  # so that no later collection walks all of that again
