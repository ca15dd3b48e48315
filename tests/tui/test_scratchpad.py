"""The scratchpad, through the real app."""

from quizapp.bank import scratch
from quizapp.bank.variant import draw
from quizapp.model.program import bind
from quizapp.model.solving import solve_model
from quizapp.model.syntax.source import Model
from tests.bank.built_in import PROBLEMS


async def retype(user, text):
    user.app.screen.query_one("TextArea").text = text
    await user.press("ctrl+r")


async def test_a_story_is_solved_kept_and_saved_as_a_problem(using, learner):
    async with using() as user:
        await user.press("x")
        await user.wait_for("Exact mean: 147/10")
        await user.press("a")
        assert "147/10" not in user.sees
        await retype(user, "x = die()\nreturn [x] + y")
        await user.wait_for("! Line 2:")
        await retype(user, "# question: Two dice?\nreturn die() + die()")
        await user.wait_for("Exact mean: 7 Simulated mean: ")
        await user.press("escape")
    async with using() as user:
        await user.press("x", "ctrl+s")
        await user.wait_for("New problem")
        await user.press("ctrl+s")
        await user.wait_for("Added mine/two-dice")
    spec = learner.catalog.spec("mine/two-dice")
    assert (spec["answer"], spec["model"].strip()) == ("7", "return die() + die()")


async def test_an_estimate_is_not_saved_as_a_key(using, learner):
    scratch.save(learner.folder, "# question: Uniform?\nreturn uniform() ** 3")
    async with using() as user:
        await user.press("x", "ctrl+s")
        await user.wait_for("New problem")
        await user.press("ctrl+s")
        await user.wait_for("Added mine/uniform")
    assert learner.catalog.entries["mine/uniform"].is_draft


async def test_from_a_result_it_starts_with_that_model_and_leaves_the_kept_text(using, learner):
    scratch.save(learner.folder, "return 1")
    async with using("any-six") as user:
        key = user.app.screen.question.variant.answer
        await user.answer()
        await user.press("x")
        await user.wait_for(f"Exact mean: {key}")
        await user.press("escape")
        assert "Correct" in user.sees
    assert scratch.load(learner.folder) == "return 1"


async def test_a_problem_with_no_model_does_not_offer_one(using):
    async with using("p-value") as user:
        await user.press("ctrl+g", "x")
        assert "enter Next" in user.sees
        assert "x Model" not in user.sees


def test_built_in_models_mean_the_same_standing_alone():
    unusual = [
        p for p in PROBLEMS.values() if p.entry.kind == "interval" or p.spec.get("goal") == "min"
    ]
    for problem in [*list(PROBLEMS.values())[::24], *unusual]:
        for claim in draw(problem, 0).key.claims[:1]:
            alone, within = (
                solve_model(program, trials=2000, only="simulation").estimate
                for program in (
                    bind(Model(scratch.story_of(claim)), {}),
                    bind(claim.model, claim.scope),
                )
            )
            if within.value is not None:
                error = 6 * (within.standard_error or 0) + 1e-9
                assert abs(alone.value - within.value) <= error, problem.entry.id
