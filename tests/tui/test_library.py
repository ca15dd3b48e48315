from quizapp.study.learner import Learner


async def test_search_and_filters_narrow_the_list_and_it_can_be_practised(using):
    async with using() as user:
        await user.press("l", "slash", *"fair DIE", "enter")
        assert "2 of 8 problems" in user.sees
        await user.press("slash", "tab", "tab", "enter", *"level 3", "enter", "escape")
        assert "1 of 8 problems" in user.sees
        await user.press("a")
        assert user.app.screen.question.entry.name == "two-sixes"


async def test_history_is_shown_without_the_answer(using):
    async with using("losing-bet", size=(130, 30)) as user:
        await user.answer()
        await user.press("escape", "escape", "l", "slash", *"losing")
        assert "learnt" in user.sees
        assert "Latest: correct 4 Jan" in user.sees
        assert "-1/2" not in user.sees


async def test_problems_and_sets_can_be_put_aside_and_brought_back(using, learner):
    async with using() as user:
        await user.press("l", "s")
        assert len(learner.available()) == 7
        await user.press("s", "t", "space")
        assert learner.available() == []
        await user.press("escape", "escape", "enter")
        await user.wait_for("Nothing to ask")
        await user.press("l", "t", "space")
        assert len(learner.available()) == 8


async def test_the_form_adds_a_problem_only_when_it_is_sound(using, home, clock):
    async with using() as user:
        await user.press("l", "n", *"Odds: # of 6s?", "tab", *"1/", "ctrl+s")
        assert "New problem" in user.sees
        await user.press("6", "ctrl+s")
        assert "mine/odds-of-6s" in user.sees
        await user.press("enter")
        assert "Odds: # of 6s?" in user.sees
        await user.answer("0.167")
        assert "✓ Correct" in user.sees
    with Learner(home, clock) as later:
        assert later.schedule().card("mine/odds-of-6s")


async def test_an_unsaved_problem_is_not_dropped_without_a_warning(using):
    async with using() as user:
        await user.press("l", "n", *"Half a thought", "ctrl+q")
        assert "Not saved" in user.sees
        await user.press("escape")
        assert "8 of 8 problems" in user.sees


async def test_a_long_search_stays_readable_and_a_miss_is_not_called_learnt(using):
    async with using("losing-bet") as user:
        await user.press("ctrl+g", "escape", "escape", "l", "slash", *"probability's gain")
        assert "probability's gain" in user.sees
        assert "missed A losing bet" in user.sees


async def test_a_misspelt_word_brings_a_suggestion_that_enter_takes(using):
    async with using() as user:
        await user.press("l", "slash", *"losing qqqqq")
        assert "Nothing matches Try fewer words" in user.sees
        await user.press("ctrl+u", *"a loosing bet")
        assert "Did you mean “a losing bet”?" in user.sees
        assert "↓ Results" in user.sees
        await user.press("enter", "slash", "down")
        assert "↓ Results" not in user.sees
        await user.press("enter")
        assert user.app.screen.question.entry.name == "losing-bet"


async def test_each_visit_starts_with_no_search_and_no_filter(using):
    async with using() as user:
        await user.press("l")
        at_first = user.lines
        await user.press("down", "slash", *"die", "tab", "tab", "enter", *"level 3", "enter")
        assert "1 of 8 problems" in user.sees
        user.app.action_home()
        await user.settle()
        await user.press("l")
        assert user.lines == at_first
