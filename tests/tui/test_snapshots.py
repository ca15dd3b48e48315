"""The main screens at 80×24, as text, so that a change can be read in a diff."""

import pytest


@pytest.mark.parametrize(
    ("problem", "keys"),
    [
        (None, []),
        (None, ["l"]),
        (None, ["m"]),
        ("any-six", ["ctrl+t", *"1-(5/6)^2"]),
        ("p-value", ["b"]),
        ("losing-bet", [*"1/2", "enter"]),
        ("losing-bet", ["ctrl+g", "escape"]),
    ],
    ids=["home", "library", "mock", "question", "choice", "result", "summary"],
)
async def test_screen(using, snapshot, problem, keys):
    async with using(problem) as user:
        await user.press(*keys)
        assert "\n".join(user.lines) == snapshot
