"""Odd terminals, pastes and editors, through the app."""

import asyncio
import contextlib
import sys

import pytest
from textual import events
from textual.widgets import OptionList

from quizapp.tui.app import QuizApp
from quizapp.tui.background import in_spare_time
from tests.progress.samples import answer


async def paste(user, text):
    user.app.post_message(events.Paste(text))
    await user.pilot.pause()


async def test_plots_are_drawn_without_colour(using, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    async with using("any-six", size=(130, 40)) as user:
        assert user.app.no_color
        await user.answer("0.9")
        await user.wait_for("Simulation agrees")
        await user.pilot.resize_terminal(120, 36)
        await user.pilot.pause()
        assert any("⠁" <= sign <= "⣿" for sign in user.sees)


async def test_paging_in_a_tiny_window(using, learner):
    learner.record(answer(at=learner.now()))
    async with using(size=(5, 24)) as user:
        for place in ("home", "go('review')", "go('sets')"):
            await user.app.run_action(place)
            await user.press("pageup", "pagedown")
        await user.pilot.resize_terminal(80, 24)
        await user.wait_for("[x] on")


async def test_a_search_takes_every_sign_that_is_also_a_shortcut(using):
    async with using() as user:
        await user.press("l", "slash", *"A/B? a:n")
        assert "A/B? a:n" in user.sees


@pytest.mark.parametrize("text", ["\n1 -\r\n(5/6)^4\n", "1\t-\r\r(5/6)^4"])
async def test_a_paste_keeps_all_its_lines(using, text):
    async with using("any-six") as user:
        await paste(user, text)
        assert user.app.focused.value == "1 - (5/6)^4"


async def test_the_form_takes_text_pasted_from_a_document(using, learner):
    async with using() as user:
        await user.press("l", "n")
        await paste(user, "Rolls:\tfour\r\n\r\nHow\xa0many\u200b are left?\f")
        await user.press("tab")
        await paste(user, "\t3\n")
        await user.press("ctrl+s", "enter")
        assert "Rolls: four How many are left?" in user.sees
        await user.answer("3")
        assert "✓ Correct" in user.sees


async def test_the_form_warns_again_after_more_typing_in_any_field(using):
    async with using() as user:
        await user.press("l", "n", "tab", "1", "escape")
        assert "Not saved" in user.sees
        await user.press("shift+tab", *"More")
        assert "Not saved" not in user.sees
        await user.press("escape")
        assert "Not saved" in user.sees
        await user.press("escape")
        assert "8 of 8 problems" in user.sees


async def test_the_palette_help_saving_and_quitting_need_no_key_that_vs_code_keeps(
    using, monkeypatch
):
    async def choose(command):
        await user.press("ctrl+o", *command)
        options = user.app.screen.query_one(OptionList)
        for _ in range(600):  # the palette searches in the background
            best = options.highlighted_option
            if best and best.hit.text == command:
                break
            await user.pilot.pause(0.05)
        await user.press("enter")

    monkeypatch.setenv("TERM_PROGRAM", "vscode")
    async with using() as user:
        assert ("^o Go to…" in user.sees, "? Help" in user.sees) == (True, True)
        await user.press("l", "n", *"Two?", "tab", "2")
        assert "^o Help" in user.sees
        await choose("Help")
        await user.wait_for("esc close")
        await user.press("escape")
        await choose("Save")
        await user.wait_for("mine/two")
        await user.press("ctrl+c")
        assert user.app.return_code == 0


@pytest.mark.parametrize("keys", [["ctrl+o"], ["question_mark"], ["l", "slash", "a", "shift+left"]])
async def test_ctrl_c_quits_from_anywhere(using, keys):
    async with using() as user:
        await user.press(*keys, "ctrl+c")
        assert user.app.return_code == 0


async def test_ctrl_c_copies_what_is_selected_in_the_form(using):
    async with using() as user:
        await user.press("l", "n", *"ab", "shift+left", "ctrl+c")
        assert (user.app.clipboard, user.app.return_code) == ("b", None)


@pytest.mark.skipif(sys.platform == "win32", reason="the editor is a shell script")
@pytest.mark.parametrize(
    ("setting", "options"),
    [
        ("{folder}/o'brien/vim", "+1"),
        ("{folder}/o'brien/vim --wait", "--wait +1"),
        ('"{folder}/o\'brien/my editor" -w', "-w"),
        ("{folder}/o'brien/my editor", ""),
    ],
)
async def test_a_broken_file_is_listed_and_can_be_mended_in_the_editor(
    using, learner, write, tmp_path, monkeypatch, setting, options
):
    path = write("- {id: a, question: Q?, answr: 1}", "home/sets/x/it's $x.yaml")
    learner.reload_problems()
    script = f"""#!/bin/sh
        echo "$@" > {tmp_path}/arguments
        for file; do :; done
        echo '{{set: x, problems: [{{id: a, question: Q, answer: 1}}]}}' > "$file"
    """
    for name in ("vim", "my editor"):
        write(script, f"o'brien/{name}").chmod(0o755)
    monkeypatch.setenv("VISUAL", setting.format(folder=tmp_path))
    monkeypatch.setattr(QuizApp, "suspend", lambda _: contextlib.nullcontext())
    async with using() as user:
        assert "1 fault" in user.sees
        await user.press("l")
        assert "Did you mean `answer`?" in user.sees
        await user.press("e")
        assert "9 of 9 problems" in user.sees
        monkeypatch.setenv("VISUAL", "no'such editor")
        await user.press("e")
        await user.wait_for("Could not start no'such")
    assert (tmp_path / "arguments").read_text().strip() == f"{options} {path}".strip()


async def test_work_in_spare_time_stops_before_the_screens_close(using, monkeypatch):
    stacks, close_screens = [], QuizApp._close_all

    async def close_slowly(app):
        await close_screens(app)
        await asyncio.sleep(0.02)

    monkeypatch.setattr(QuizApp, "_close_all", close_slowly)

    def endless(app):
        while True:
            yield stacks.append(len(app.screen_stack))

    async with using() as user:
        in_spare_time(user.app, endless(user.app), after=0)
        await user.press("enter")
    assert stacks
    assert 0 not in stacks
