"""Every name that a formula may use."""

import math
from collections.abc import Mapping
from types import FunctionType, MappingProxyType, ModuleType

from quizapp.solver.library import (
    association,
    discrete,
    distributions,
    elementary,
    inference,
    information,
    lists,
)
from quizapp.solver.library.calls import Function, guarded
from quizapp.solver.library.patterns import (
    bayes,
    complement,
    first_step,
    geometric,
    linearity,
    martingale,
    symmetry,
)
from quizapp.solver.numbers import Number, magnitude

# Each public function of these modules is part of the language.
_MODULES = (
    *(elementary, lists, discrete, distributions, inference, association, information),
    *(symmetry, first_step, linearity, complement, bayes, geometric, martingale),
)

# These go by the names of Python's built-ins, which their modules avoid shadowing.
_BUILT_INS: dict[str, Function] = {
    "abs": magnitude,
    "all": lists.all_true,
    "any": lists.any_true,
    "enumerate": lists.numbered,
    "len": lists.length,
    "list": lists.to_list,
    "max": lists.maximum,
    "min": lists.minimum,
    "next": lists.first,
    "prod": lists.product,
    "range": lists.range_list,
    "reversed": lists.backwards,
    "round": elementary.round_half_up,
    "sorted": lists.in_order,
    "sum": lists.total,
    "zip": lists.zipped,
}
_NOT_BY_OWN_NAME: set[object] = {*_BUILT_INS.values(), lists.as_list, lists.lazy_range}


def _public_functions(module: ModuleType) -> dict[str, Function]:
    return {
        name: member
        for name, member in vars(module).items()
        if isinstance(member, FunctionType)
        and member.__module__ == module.__name__
        and not name.startswith("_")
        and member not in _NOT_BY_OWN_NAME
    }


_UNGUARDED = {
    **{name: f for module in _MODULES for name, f in _public_functions(module).items()},
    **_BUILT_INS,
    "Phi": distributions.normal_cdf,
}
FUNCTIONS: Mapping[str, Function] = MappingProxyType(
    {name: guarded(name, function) for name, function in _UNGUARDED.items()}
)
CONSTANTS: Mapping[str, Number] = MappingProxyType({"pi": math.pi, "e": math.e})
