"""Reads statements symbolically. Where paths meet, a variable becomes a choice between values."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from quizapp.model import tree
from quizapp.model.exact.evaluation import checked_index
from quizapp.model.exact.symbolic.hands import Hands
from quizapp.model.exact.symbolic.reading import Reading, Scope
from quizapp.model.exact.symbolic.terms import Symbolic, Term, Unsupported


class Path(NamedTuple):
    guard: Symbolic  # whether a trial comes this way
    scope: Scope


class Paths(Reading):
    """Each method gives the path that goes on afterwards, or None if no trial does."""

    def __init__(self, hands: Hands) -> None:
        super().__init__(hands)
        self.is_kept: Symbolic = 1
        self.returns: list[Path] = []  # each with just the outcomes, by number
        self._jumps: list[dict[type, list[Path]]] = []  # out of each enclosing loop

    def block(self, statements: tree.Block, path: Path | None) -> Path | None:
        for statement in statements:
            if path is not None:
                path = self._statement(statement, path)
        return path

    def joined(self, paths: Iterable[Path | None]) -> Path | None:
        """Of paths that no trial takes two of."""
        joined = None
        for path in reversed([path for path in paths if path]):
            joined = self._met(path.guard, path, joined) if joined else path
        return joined

    def _met(self, is_first: Symbolic, first: Path, second: Path) -> Path:
        scope = {}
        for name, value in first.scope.items():
            if name in second.scope:
                with suppress(Unsupported):  # it matters only if the variable is read
                    scope[name] = self.either(is_first, value, second.scope[name])
        return Path(self.algebra.choose(is_first, first.guard, second.guard), scope)

    def _statement(self, node: tree.Statement, path: Path) -> Path | None:
        algebra, (self.guard, scope) = self.algebra, path
        match node:
            case tree.Assign(name, value):
                return Path(path.guard, {**scope, name: self.value(value, scope)})
            case tree.SetItem(name, index, value):
                items = [*self.ordered(tree.Var(name, index.type), scope)]
                items[checked_index(items, self._known(index, scope))] = self.value(value, scope)
                return Path(path.guard, {**scope, name: items})
            case tree.If():
                return self._branch(node, path)
            case tree.Given(condition):
                holds = self.flag(condition, scope)
                passes = algebra.choose(path.guard, holds, 1)
                self.is_kept = algebra.extreme(min, self.is_kept, passes)
                return Path(algebra.choose(path.guard, holds, 0), scope)
            case tree.Return(values):
                outcomes = {str(place): self.value(x, scope) for place, x in enumerate(values)}
                self.returns.append(Path(path.guard, outcomes))
                return None
            case tree.For(name, over, body):
                return self._loop([({name: x}, body) for x in self.ordered(over, scope)], path)
            case tree.Unrolled(rounds):
                return self._loop([({}, body) for body in rounds], path)
            case tree.Break() | tree.Continue() if self._jumps:
                self._jumps[-1][type(node)].append(path)
                return None
        raise Unsupported

    def _branch(self, node: tree.If, path: Path) -> Path | None:
        algebra, (guard, scope) = self.algebra, path
        if type(flag := self.flag(node.condition, scope)) is not Term:
            return self.block(node.then if flag else node.otherwise, path)
        yes, no = (algebra.choose(guard, side, 0) for side in (flag, algebra.negation(flag)))
        then = self.block(node.then, Path(yes, scope))
        otherwise = self.block(node.otherwise, Path(no, scope))
        if not (then and otherwise):
            return then or otherwise
        met = self._met(flag, then, otherwise)
        return Path(guard, met.scope) if (then.guard, otherwise.guard) == (yes, no) else met

    def _loop(self, rounds: list[tuple[Scope, tree.Block]], start: Path) -> Path | None:
        breaks: list[Path] = []
        path: Path | None = start
        for counter, body in rounds:
            if path is None:
                break
            self.algebra.budget.spend(1)
            self._jumps.append({tree.Break: breaks, tree.Continue: []})
            end = self.block(body, Path(path.guard, path.scope | counter))
            path = self.joined([*self._jumps.pop()[tree.Continue], end])
        return self.joined([*breaks, path])
