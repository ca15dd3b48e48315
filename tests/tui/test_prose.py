import pytest
from textual.app import App

from quizapp.tui.widgets.prose import Prose

QUESTION = r"""You win $2 or $3, each with probability $\frac{1}{2}$. With X the **prize**,
find E[X] + 2*3*4.

- The first rule is long enough that it has to run on to a second line of the screen.
- Then:
  1. x[/2]
  2. [@click=app.quit]y

| Prize | Chance |
|---|--:|
| $2 | $\frac12$ |
"""


class Page(App):
    CSS = "Prose { color: #ff0000; padding: 0 2; }"

    def compose(self):
        yield Prose("E[X]")


def lines(prose):
    return [prose.render_line(y).text.rstrip() for y in range(prose.size.height)]


async def test_a_question_is_wrapped_indented_and_as_tall_as_it_needs():
    async with Page().run_test() as pilot:
        prose = pilot.app.query_one(Prose)
        assert lines(prose) == ["E[X]"]
        prose.show(QUESTION)
        await pilot.pause()
        assert lines(prose) == [
            "You win $2 or $3, each with probability 1/2. With X the prize, find E[X] +",
            "2*3*4.",
            "",
            "• The first rule is long enough that it has to run on to a second line of",
            "  the screen.",
            "• Then:",
            "  1. x[/2]",
            "  2. [@click=app.quit]y",
            "",
            "Prize  Chance",
            "─────  ──────",
            "$2        1/2",
        ]


@pytest.mark.parametrize("markdown", ["One **paragraph**", QUESTION], ids=["short", "long"])
async def test_text_takes_the_colour_of_the_widget(markdown):
    async with Page().run_test() as pilot:
        prose = pilot.app.query_one(Prose)
        prose.show(markdown)
        await pilot.pause()
        colours = {
            part.style.color.triplet.hex for part in prose.render_line(0) if part.text.strip()
        }
        assert colours == {"#ff0000"}
