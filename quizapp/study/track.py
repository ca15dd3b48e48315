"""The topics that a plan asks for: the roles' core, and those to skip or to focus on."""

from collections.abc import Collection
from typing import NamedTuple

from quizapp.progress.events import Plan
from quizapp.study.curriculum import Curriculum
from quizapp.study.roles import ROLES


class Track(NamedTuple):
    roles: tuple[str, ...]
    core: list[str]  # each after its prerequisites
    left_out: Collection[str | None]
    focus: Collection[str | None]

    @classmethod
    def of(cls, plan: Plan | None, curriculum: Curriculum, role: str | None = None) -> "Track":
        """With no role, the core is what two or more roles share, and nothing is left out."""
        roles = (role,) if role else tuple(filter(ROLES.__contains__, plan.roles if plan else ()))
        skip, focus = (set(plan.skip), set(plan.focus)) if plan else (set(), set())
        topics = curriculum.topics.values()
        if roles:
            core = {topic.name for topic in topics if set(roles) & set(topic.core_for)}
            unneeded = {topic.name for topic in topics if set(roles) <= set(topic.not_for)}
        else:
            core, unneeded = {topic.name for topic in topics if len(topic.core_for) > 1}, set()
        core = (core | focus) - skip
        ordered = [name for name in curriculum.topics if name in core]
        ordered += sorted(core.difference(ordered))  # those of custom sets without lessons
        return cls(roles, ordered, (unneeded - focus) | skip, focus - skip)
