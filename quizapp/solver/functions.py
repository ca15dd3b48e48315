"""Every name that a formula may use."""

import math
from collections.abc import Callable, Mapping
from types import FunctionType, MappingProxyType, ModuleType

from quizapp.solver import discrete, distributions, elementary, lists
from quizapp.solver.numbers import Number, Value

_MODULES = (elementary, lists, discrete, distributions)

# These go by the names of Python's built-ins, which their modules avoid shadowing.
_BUILT_INS: dict[str, Callable[..., Value]] = {
    "abs": elementary.absolute,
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
_NOT_BY_OWN_NAME = {*_BUILT_INS.values(), lists.as_list, lists.lazy_range}


def _public_functions(module: ModuleType) -> dict[str, Callable[..., Value]]:
    return {
        name: member
        for name, member in vars(module).items()
        if isinstance(member, FunctionType)
        and member.__module__ == module.__name__
        and not name.startswith("_")
        and member not in _NOT_BY_OWN_NAME
    }


FUNCTIONS: Mapping[str, Callable[..., Value]] = MappingProxyType(
    {name: function for module in _MODULES for name, function in _public_functions(module).items()}
    | _BUILT_INS
    | {"Phi": distributions.normal_cdf}
)
CONSTANTS: Mapping[str, Number] = MappingProxyType({"pi": math.pi, "e": math.e})
