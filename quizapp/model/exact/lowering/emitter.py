"""Appends instructions to a block. `Lowering` extends it, and its helpers see only this much."""

from abc import ABC, abstractmethod
from itertools import count

from quizapp.model.exact import outcomes
from quizapp.model.exact.budget import Allowance
from quizapp.model.exact.instructions import END, Branch, Code, Leave, Sample, Set
from quizapp.model.tree import Const, Draw, Expr, Type, Var


class Emitter(ABC):
    """Each method adds instructions to `out`. Any expression that it gives is free of draws."""

    def __init__(self, budget: Allowance) -> None:
        self.budget = budget
        self.serial = count(END + 1)
        self.line = 1

    @abstractmethod
    def value(self, node: Expr, out: Code) -> Expr:
        """The expression, with each of its draws lifted out."""

    @abstractmethod
    def draw(self, node: Draw, out: Code) -> Expr:
        """One draw of a single value."""

    @abstractmethod
    def arguments(self, node: Draw, out: Code) -> tuple[Expr, ...]:
        """The draw's name and its arguments, as a law takes them."""

    @abstractmethod
    def forget(self, counter: str, out: Code) -> None:
        """Ends a round, dropping the items of lazy lists that no later round reads."""

    def temporary(self, type_: Type) -> Var:
        return Var(f"$t{next(self.serial)}", type_)

    def set(self, variable: Var, value: Expr, out: Code) -> Var:
        out.append(Set(variable.name, value, self.line))
        return variable

    def hold(self, node: Expr, out: Code) -> Expr:
        """Works out an expression now, for use after other variables have changed."""
        value = self.value(node, out)
        # A variable that stands for a random expression is a new temporary, which nothing changes.
        if isinstance(value, Const) or (isinstance(value, Var) and value is not node):
            return value
        return self.set(self.temporary(value.type), value, out)

    def sample(self, law: outcomes.Law, args: tuple[Expr, ...], out: Code, type_: Type) -> Var:
        drawn = self.temporary(type_)
        out.append(Sample((drawn.name,), law, args, self.line))
        return drawn

    def leave_if(self, condition: Expr, label: int, out: Code) -> None:
        out.append(Branch(condition, [Leave(label)], [], self.line))
