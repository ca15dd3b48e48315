"""How much work verifying may do. It is counted in the simulator's steps, never in seconds."""

# What a run shares equally among its problems, and the limits of one problem's share.
RUN_STEPS = 12_000_000_000
LEAST_STEPS = 200_000_000
MOST_STEPS = 4_000_000_000

# The cost of drawing one question, filling its text and marking its key; and of a formula's step.
QUESTION_STEPS = 400_000
STEPS_PER_FORMULA_STEP = 100


def share_of_run(problems: int) -> int:
    return min(max(RUN_STEPS // max(problems, 1), LEAST_STEPS), MOST_STEPS)
