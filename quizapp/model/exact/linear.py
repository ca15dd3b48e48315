"""Reads an expression of whole numbers as a linear combination of variables."""

from typing import Any

from quizapp.model.exact.instructions import Instruction, Set
from quizapp.model.traversal import free_names
from quizapp.model.tree import Call, Const, Expr, Scalar, Var


def is_whole(node: Expr) -> bool:
    return node.type.scalar <= Scalar.INT and not node.type.is_list


def add_terms(node: Any, factor: int, coefficients: dict[str, int], others: list[Expr]) -> None:
    """Adds in each variable's coefficient, and lists the terms that are not linear."""
    if type(node) is Const:
        return
    if type(node) is Var and is_whole(node):
        coefficients[node.name] = coefficients.get(node.name, 0) + factor
    elif type(node) is Call and node.function in ("+", "-") and is_whole(node):
        add_terms(node.args[0], factor, coefficients, others)
        add_terms(node.args[1], factor if node.function == "+" else -factor, coefficients, others)
    elif type(node) is Call and node.function == "*" and is_whole(node):
        match node.args:
            case (Const(value=int(scale)), term) | (term, Const(value=int(scale))):
                add_terms(term, factor * scale, coefficients, others)
            case _:
                others.append(node)
    else:
        others.append(node)


def only_adds(step: Instruction) -> bool:
    """Whether it adds to a whole-number variable something that does not depend on it."""
    if type(step) is not Set or step.name not in step.reads:
        return False
    coefficients: dict[str, int] = {}
    others: list[Expr] = []
    add_terms(step.value, 1, coefficients, others)
    return coefficients.get(step.name) == 1 and step.name not in free_names(tuple(others))
