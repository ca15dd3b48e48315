async def test_a_file_is_added_from_the_library(using, learner, write):
    path = write("Why [b]log[/b]? IS Skew\nA six? IS 1/6\n", "my cards.txt")
    async with using() as user:
        await user.press("l", "f")
        user.app.screen.focused.value = f"'{path}' "
        await user.press("enter")
        await user.wait_for("name it with --separator")
        await user.press("tab", "tab", *" IS ", "ctrl+t")
        await user.wait_for("Would install `my-cards`, with 2 problems")
        assert len(learner.catalog.entries) == 8
        await user.press("enter")
        await user.wait_for("Installed `my-cards`")
        await user.press("escape")
        await user.wait_for("Why [b]log[/b]?")
        assert "10 of 10 problems" in user.sees
