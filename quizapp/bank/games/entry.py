"""A table as the catalog lists it, which needs no solver."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple


class Game(StrEnum):
    MARKET = "market"
    BETS = "bets"


class TableEntry(NamedTuple):
    set: str
    spec: Mapping[str, Any]  # as it was written, with its defaults filled in
    file: str
    line: int

    @property
    def name(self) -> str:
        return str(self.spec["id"])

    @property
    def id(self) -> str:
        return f"{self.set}/{self.name}"

    @property
    def title(self) -> str:
        return str(self.spec["title"] or self.name.replace("-", " ").capitalize())

    @property
    def story(self) -> str:
        return str(self.spec["story"])

    @property
    def teaches(self) -> str:
        return str(self.spec["teaches"] or "")

    @property
    def game(self) -> Game:
        return Game.BETS if self.spec["bets"] else Game.MARKET
