"""How two lists of data move together."""

from quizapp.solver.library.domains import paired, require, whole
from quizapp.solver.library.elementary import sqrt
from quizapp.solver.library.lists import mean, total, var
from quizapp.solver.numbers import Number, Value, divide, multiply, subtract


def covariance(xs: Value, ys: Value, ddof: Number = 0) -> Number:
    pairs, x_mean, y_mean = paired(xs, ys), mean(xs), mean(ys)
    require((ddof := whole(ddof, "ddof")) < len(pairs), "there must be more values than ddof")
    products = total(multiply(subtract(x, x_mean), subtract(y, y_mean)) for x, y in pairs)
    return divide(products, len(pairs) - ddof)


def correlation(xs: Value, ys: Value) -> Number:
    spread = multiply(var(xs), var(ys))
    require(spread > 0, "both lists must vary")
    return divide(covariance(xs, ys), sqrt(spread))


def slope(xs: Value, ys: Value) -> Number:
    """The slope of the least-squares line for y on x."""
    require((spread := var(xs)) > 0, "the x values must vary")
    return divide(covariance(xs, ys), spread)


def intercept(xs: Value, ys: Value) -> Number:
    return subtract(mean(ys), multiply(slope(xs, ys), mean(xs)))
