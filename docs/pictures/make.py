"""Take the manual's pictures from the real app, after a few days of seeded practice.

Run `python docs/pictures/make.py`, with the `pictures` extra and the font DejaVu Sans Mono.
"""

import asyncio
import io
import os
import tempfile
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

import resvg_py
from PIL import Image

from quizapp.bank.answers.inputs import Reveal
from quizapp.progress.events import Plan
from quizapp.study.learner import Learner
from quizapp.study.sittings.practice import Practice, Request
from quizapp.tui.app import QuizApp

# Each picture's problem, or None to start at Home, and the keys that are then pressed.
PICTURES = {
    "topics": (None, ["r", "right", "right"]),
    "question": ("variance-of-revenue-per-visitor", ["ctrl+t", *"p(s^2 + m^2) - (pm)^2"]),
    "steps": ("cables-exactly-right", ["ctrl+s", *"6C3", "enter", "6", "enter"]),
}


class Clock:
    time = datetime(2027, 1, 4, 18, tzinfo=UTC)

    def __call__(self):
        return self.time


def practise(learner, clock, days):
    """Follow a data-science plan, giving up on spoken questions and a few others."""
    luck = Random(0)
    interview = learner.today + timedelta(days=21)
    learner.decide(Plan(at=clock(), interview=interview, minutes=45, role="data-science"))
    for day in range(days):
        sitting = Practice(learner, Request(seed=day))
        while sitting.next():
            while question := sitting.asking:
                clock.time += timedelta(minutes=1)
                if luck.random() < 0.85 and not isinstance(question.input, Reveal):
                    sitting.submit(question.asked.answer)
                else:
                    sitting.give_up()
            clock.time += timedelta(seconds=30)
        clock.time = Clock.time + timedelta(days=day + 1)


async def screenshot(learner, problem, keys):
    def start(app):
        app.practise(Request([learner.catalog.find(problem)], seed=0))

    app = QuizApp(learner, start if problem else None)
    async with app.run_test(size=(80, 24)) as pilot:
        await pilot.pause(1)
        await pilot.press(*keys)
        await pilot.pause(1)
        return app.export_screenshot()


def save(svg, path):
    """A PNG looks the same everywhere, where the SVG would need its font."""
    svg = svg.replace("Fira Code", "DejaVu Sans Mono").replace("arial", "DejaVu Sans")
    picture = Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg_string=svg)))
    picture.quantize(128, dither=Image.Dither.NONE).save(path, optimize=True)


def main():
    os.environ.pop("NO_COLOR", None)
    clock = Clock()
    with tempfile.TemporaryDirectory() as folder, Learner(Path(folder), clock) as learner:
        practise(learner, clock, days=6)
        for name, (problem, keys) in PICTURES.items():
            svg = asyncio.run(screenshot(learner, problem, keys))
            save(svg, Path(__file__).with_name(f"{name}.png"))


if __name__ == "__main__":
    main()
