"""What makes a key quick must never leave the screen stale."""

import asyncio
import gc

import pytest
from textual._compositor import Compositor

from quizapp.bank import scratch

ENDLESS_GAME = """\
red, black, won = 900, 900, 0
while red + black and decide([False, True], seen=[red, black]):
    if flip(red / (red + black)):
        red, won = red - 1, won + 1
    else:
        black, won = black - 1, won - 1
return won
"""


@pytest.fixture
def frames(monkeypatch):
    """The whole screen's text at each paint. No frame is hurried, however slow the machine."""
    monkeypatch.setattr("quizapp.tui.frames._LONGEST_HOLD_SECONDS", 60)
    frames, render_update = [], Compositor.render_update

    def recorded(compositor, *arguments, **options):
        if update := render_update(compositor, *arguments, **options):
            frames.append(" ".join(strip.text for strip in compositor.render_strips()))
        return update

    monkeypatch.setattr(Compositor, "render_update", recorded)
    return frames


async def test_the_first_frame_after_a_key_is_whole(using, frames):
    async with using("any-six") as user:
        for key, texts in [
            ("7", ["│ 7", "Reading as 7"]),
            ("ctrl+g", ["Unsolved", "In 30 seconds", "What if"]),
            ("enter", ["Second try", "A probability", "Give up"]),
        ]:
            frames.clear()
            await user.press(key)
            assert [text for text in texts if text not in frames[0]] == []


async def test_a_turn_is_laid_out_once_whether_or_not_it_scrolls(using, monkeypatch):
    monkeypatch.setattr("quizapp.tui.frames._LONGEST_HOLD_SECONDS", 60)
    layouts, reflow = [], Compositor.reflow

    def recorded(compositor, screen, size):
        if screen.app.frames.is_held:
            layouts.append(screen)
        return reflow(compositor, screen, size)

    monkeypatch.setattr(Compositor, "reflow", recorded)
    async with using("losing-bet", size=(60, 16)) as user:
        await user.wait_for_spare_work()
        for key in ("ctrl+g", "enter", "ctrl+g"):
            layouts.clear()
            await user.press(key)
            assert layouts == [user.app.screen]


async def test_the_garbage_collector_resumes_after_a_key_and_after_quitting(using):
    before = gc.get_threshold()[0]
    async with using("any-six") as user:
        await user.press("7")
        await asyncio.sleep(0.02)
        assert gc.get_threshold()[0] >= before > 0
        await user.press("ctrl+c")
    assert gc.get_threshold()[0] >= before


async def test_a_screen_that_was_out_of_sight_takes_a_new_theme_and_width(using):
    async with using("any-six") as user:
        await user.press("ctrl+g")
        result = user.app.screen
        dark = result.top_bar.styles.background
        await user.press("enter")
        user.app.theme = "quizapp-light"
        await user.pilot.resize_terminal(130, 36)
        light = user.app.screen.top_bar.styles.background
        await user.press("ctrl+g")
        assert user.app.screen is result
        assert result.top_bar.styles.background == light != dark
        assert result.has_class("-wide") and not result.has_class("-narrow")


async def test_typing_stops_the_search_for_best_play(using, learner):
    scratch.save(learner.folder, ENDLESS_GAME)
    async with using() as user:
        await user.press("x")
        await user.wait_for("steps (typing stops it)")
        [solving] = [worker for worker in user.app.workers if worker.group == "solving"]
        await user.press("#")
        assert solving.is_cancelled
        await asyncio.wait_for(asyncio.get_running_loop().shutdown_default_executor(), 10)
        assert "Ctrl+R runs it." in user.sees


async def test_a_questions_text_can_be_selected_with_the_mouse(using):
    async with using("losing-bet") as user:
        await user.wait_for_spare_work()  # mounting an input, even unseen, clears a selection
        await user.pilot.mouse_down("#question", (4, 0))
        await user.pilot.hover("#question", (9, 0))
        await user.pilot.mouse_up("#question", (9, 0))
        selected = user.app.screen.get_selected_text()
        assert selected.startswith(user.app.screen.question.text[4:9]) and len(selected) <= 6


@pytest.mark.parametrize(
    ("before", "after", "text"),
    [
        (["ctrl+g"], [], "Simulation agrees"),
        (["ctrl+g", "w"], [], "Share of trials"),
        (["ctrl+g", "w", "escape"], ["w"], "Share of trials"),
    ],
)
@pytest.mark.parametrize("sizes", [[(80, 24), (110, 36)], [(110, 36), (80, 24)]])
async def test_one_layout_is_enough_after_a_resize(using, before, after, text, sizes):
    async def once_still(user):
        await user.wait_for(text)
        await user.wait_for_spare_work()
        await user.pilot.pause(0.05)  # Textual passes a new size on after a moment
        await user.settle()
        return user.lines[1:]  # below the clock

    async with using("any-six", size=sizes[0]) as user:
        for key in before:
            await user.press(key)
            await user.wait_for_spare_work()
        await user.pilot.resize_terminal(*sizes[1])
        await user.pilot.pause(0.05)
        await user.press(*after)
        shown = await once_still(user)
        for widget in user.app.screen.walk_children():
            widget.refresh(layout=True)
        assert await once_still(user) == shown


async def test_the_keys_take_one_row_once_the_window_is_wide_enough(using):
    async with using() as user:
        await user.wait_for_spare_work()
        await user.press("l", "escape")
        await user.pilot.resize_terminal(110, 36)
        await user.pilot.pause(0.05)
        await user.press("l")
        assert user.lines[-1].startswith(" enter Practise")
