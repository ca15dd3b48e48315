"""What each kind of job asks about."""

# The share of an interview that each archetype takes.
ROLES = {
    "quant": {"puzzle": 0.7, "estimation": 0.15, "experiment": 0.05, "ml": 0.1},
    "data-science": {"puzzle": 0.25, "estimation": 0.25, "experiment": 0.35, "ml": 0.15},
    "ml": {"puzzle": 0.25, "estimation": 0.2, "experiment": 0.1, "ml": 0.45},
}
_ANY_ROLE = {"puzzle": 0.46, "estimation": 0.18, "experiment": 0.18, "ml": 0.18}


def archetype_shares(*roles: str | None) -> dict[str, float]:
    """The average over the roles."""
    mixes = [ROLES[role] for role in roles if role in ROLES] or [_ANY_ROLE]
    return {name: sum(mix[name] for mix in mixes) / len(mixes) for name in _ANY_ROLE}
