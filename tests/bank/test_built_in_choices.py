"""A learner who knows nothing cannot beat chance on the built-in choices by the look of them."""

import re
from collections import defaultdict
from functools import cache
from math import sqrt
from statistics import mean

import pytest

from quizapp.bank.answers.choice import ChoiceKey
from quizapp.bank.answers.select import SelectKey
from quizapp.bank.variant import draw
from tests.bank.built_in import PROBLEMS

SEEDS = range(6)
MOST_STANDARD_ERRORS = 2.5
HEDGE = re.compile(
    r"\b(may|might|can|could|tends?|usually|often|sometimes|probably|likely|about|roughly|nearly"
    r"|almost|typically|mostly|depends|possibly|some|need not|not necessarily)\b",
    re.IGNORECASE,
)
ABSOLUTE = re.compile(
    r"\b(always|never|all|every|none|nothing|no|only|must|cannot|exactly|any|whatever|certain\w*"
    r"|guarantee\w*|proves?|impossible)\b",
    re.IGNORECASE,
)


def words(text):
    return set(re.findall(r"\w+", text.lower()))


def likeness(option, options):
    """The share of its words that it has in common with each other option, added up."""
    own = words(option.text)
    others = (words(other.text) for other in options if other is not option)
    return sum(len(own & other) / (len(own | other) or 1) for other in others)


# Each rule scores an option, and guesses among those that score highest.
RULES = {
    "longest": lambda option, _: len(option.text),
    "shortest": lambda option, _: -len(option.text),
    "most like the others": likeness,
    "least like the others": lambda option, options: -likeness(option, options),
    "first": lambda option, options: option is options[0],
    "last": lambda option, options: option is options[-1],
    "in the middle": lambda option, options: option in options[1:-1],
    "with a hedge": lambda option, _: bool(HEDGE.search(option.text)),
    "with an absolute word": lambda option, _: bool(ABSOLUTE.search(option.text)),
}


@cache
def drawn_options(key_type):
    """For each problem or part with that type of key, its options at every seed."""
    found = defaultdict(list)
    for name, problem in PROBLEMS.items():
        if any(task.spec["options"] for task in (problem.task, *problem.parts)):
            for variant in (draw(problem, seed) for seed in SEEDS):
                for asked in (variant, *variant.parts):
                    if isinstance(asked.key, key_type):
                        found[name, asked.label].append(asked.key.drawn)
    return found


def share_right(options):
    return mean(option.right for option in options)


def gain(rule, options):
    """How much more often the rule is right than a blind guess."""
    scores = [round(rule(option, options), 9) for option in options]
    picked = [option for option, score in zip(options, scores, strict=True) if score == max(scores)]
    return share_right(picked) - share_right(options)


def strays(rule, questions):
    """How many standard errors the rule lies from chance, over each question's draws."""
    gains = [mean(gain(rule, options) for options in draws) for draws in questions]
    return sum(gains) / (sqrt(sum(each**2 for each in gains)) or 1)


@pytest.mark.parametrize("key_type", [ChoiceKey, SelectKey])
@pytest.mark.parametrize("name", RULES)
def test_no_guessing_rule_strays_far_from_chance(name, key_type):
    """A rule that is too seldom right is as useful, since it rules an option out."""
    assert abs(strays(RULES[name], drawn_options(key_type).values())) <= MOST_STANDARD_ERRORS


def test_a_bank_that_pads_the_right_option_in_a_third_of_its_questions_is_caught():
    def padded(options):
        return [option._replace(text=option.text + "." * 99 * option.right) for option in options]

    questions = [
        draws if at % 3 else list(map(padded, draws))
        for at, draws in enumerate(drawn_options(ChoiceKey).values())
    ]
    assert strays(RULES["longest"], questions) > MOST_STANDARD_ERRORS
