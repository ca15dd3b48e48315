"""How a person writes out the solver's shortcuts. A test holds each to its function."""

from collections.abc import Mapping

# Each is a formula in the names of the function's parameters.
CLOSED_FORMS: Mapping[str, str] = {
    "log2": "log(x, 2)",
    "log10": "log(x, 10)",
    "log": "ln(x)",
    "catalan": "comb(2*n, n)/(n + 1)",
    "derangements": "factorial(n) * sum((-1)^k/factorial(k) for k in range(n + 1))",
    "harmonic": "sum(1/k^order for k in range(1, n + 1))",
    "normal_cdf": "Phi((x - mu)/sigma)",
    "binomial_pmf": "comb(n, k) * p^k * (1 - p)^(n - k)",
    "binomial_cdf": "sum(binomial_pmf(j, n, p) for j in range(k + 1))",
    "poisson_pmf": "exp(-rate) * rate^k/factorial(k)",
    "poisson_cdf": "exp(-rate) * sum(rate^j/factorial(j) for j in range(k + 1))",
    "geometric_pmf": "p * (1 - p)^(k - 1)",
    "geometric_cdf": "1 - (1 - p)^k",
    "negative_binomial_pmf": "comb(k - 1, r - 1) * p^r * (1 - p)^(k - r)",
    "hypergeometric_pmf": (
        "comb(successes, k) * comb(population - successes, draws - k)/comb(population, draws)"
    ),
    "exponential_cdf": "1 - exp(-(rate * x))",
    "se_mean": "sd/sqrt(n)",
    "se_proportion": "sqrt(p * (1 - p)/n)",
    "se_difference": "sqrt(sd1^2/n1 + sd2^2/n2)",
    "sigmoid": "1/(1 + exp(-x))",
    "logit": "ln(p/(1 - p))",
    "special_position": "k * (n + 1)/(special + 1)",
    "order_statistic_mean": "k/(n + 1)",
    "order_statistic_var": "k * (n + 1 - k)/((n + 1)^2 * (n + 2))",
    "coupon_collector": "n * harmonic(n)",
    "expected_distinct": "n * (1 - (1 - 1/n)^draws)",
    "expected_collisions": "comb(draws, 2)/n",
    "expected_runs": "1 + 2 * p * (1 - p) * (n - 1)",
    "expected_shuffled_runs": "1 + 2 * a * b/(a + b)",
    "expected_records": "harmonic(n)",
    "at_least_one": "1 - (1 - p)^n",
    "at_least_one_drawn": "1 - comb(population - special, draws)/comb(population, draws)",
    "at_least_one_match": "1 - sum((-1)^k/factorial(k) for k in range(n + 1))",
    "birthday_collision": "1 - perm(days, people)/days^people",
    "beta_posterior_mean": "(successes + a)/(trials + a + b)",
    "semicircle_probability": "n/2^(n - 1)",
    "broken_stick_polygon": "1 - pieces/2^(pieces - 1)",
    "goal_probability": (
        "start/goal if p == 1/2 else (1 - ((1 - p)/p)^start)/(1 - ((1 - p)/p)^goal)"
    ),
    "ruin_probability": "1 - goal_probability(start, goal, p)",
    "ruin_duration": (
        "start * (goal - start) if p == 1/2"
        " else (goal * goal_probability(start, goal, p) - start)/(2*p - 1)"
    ),
}
