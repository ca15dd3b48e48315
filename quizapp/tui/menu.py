"""Where Home and the command palette lead. A place's module is imported on the first visit."""

from typing import NamedTuple


class Place(NamedTuple):
    key: str  # on Home, if it has one
    title: str
    about: str
    opener: str  # `module:name` of a screen, or of a function that takes the app


# Home lists these as one entry, though their keys work there.
DRILLS = {
    "spot": Place("s", "Spot the pattern", "Name the move without solving", "driver:spot"),
    "arithmetic": Place(
        "a", "Mental arithmetic", "80 sums in 8 minutes", "screens.sprint_start:arithmetic"
    ),
    "quick-fire": Place(
        "f",
        "Quick-fire probability",
        "The easiest problems, against the clock",
        "screens.sprint_start:probability",
    ),
    "market": Place("k", "Make a market", "Quote a bid and an ask", "screens.drills:make_a_market"),
    "bets": Place("o", "Take bets", "Size your stakes to the odds", "screens.drills:take_bets"),
}
PLACES = {
    "practice": Place(
        "enter", "Practise", "What is due, then something new", "driver:practise_today"
    ),
    "weak": Place("w", "Weak spots", "Drill what you miss most", "driver:practise_weakest"),
    "mock": Place(
        "m", "Mock interview", "Against the clock, on unseen problems", "screens.mock:MockScreen"
    ),
    "drills": Place(
        "d", "Drills", "Spot patterns, sprint, or trade", "screens.drills:DrillsScreen"
    ),
    "lessons": Place(
        "e", "Lessons", "Learn a topic in five minutes", "screens.topics:TopicsScreen"
    ),
    "playbook": Place(
        "b", "Playbook", "A short lesson on each pattern", "screens.playbook:PlaybookScreen"
    ),
    "review": Place("r", "Review", "Your skills, mistakes and pace", "screens.review:ReviewScreen"),
    "library": Place(
        "l", "Library", "Search problems, or add your own", "screens.library:open_library"
    ),
    "scratchpad": Place(
        "x", "Scratchpad", "Write a story, and see it solved", "screens.scratchpad:ScratchpadScreen"
    ),
    "plan": Place("p", "Plan", "Set your interview date", "screens.plan:PlanScreen"),
    "new-problem": Place(
        "", "New problem", "Add your own with a form", "screens.new_problem:NewProblemScreen"
    ),
    "reference": Place(
        "", "Reference", "Glossary, formulas and tables", "screens.reference:open_reference"
    ),
    "sets": Place("", "Sets", "Switch problem sets on and off", "screens.sets:SetsScreen"),
    **DRILLS,
}
# The screens that are built while Home is read: the likeliest, and the slowest to build.
BUILT_AHEAD = ("screens.question:QuestionScreen", "screens.library:LibraryScreen")
ON_HOME = {name: place for name, place in PLACES.items() if place.key and name not in DRILLS}
