"""What a model may import. Nothing is really imported: each name stands for something built in."""

# Each member is written as a lambda that uses each of its parameters once, with alternatives for
# calls of different shapes. An empty one is built into the machine under its full name.
_SAME = "lambda x: {}(x)".format

MODULES: dict[str, dict[str, tuple[str, ...]]] = {
    "random": {
        "random": ("lambda: uniform()",),
        "uniform": ("lambda a, b: uniform(a, b)",),
        "randint": ("lambda a, b: randint(a, b)",),
        "randrange": (
            "lambda stop: randint(0, stop - 1)",
            "lambda start, stop: randint(start, stop - 1)",
            "lambda start, stop, step: choice(range(start, stop, step))",
        ),
        "getrandbits": ("lambda k: randint(0, 2 ** k - 1)",),
        "choice": ("lambda seq: choice(seq)",),
        "choices": (
            "lambda population, *, k=1: list(choice(population, size=k))",
            "lambda population, weights, *, k=1: list(choice(population, weights, size=k))",
            "lambda population, *, cum_weights, k=1:"
            " list(choice(population, diff(join(0, cum_weights)), size=k))",
        ),
        "sample": (
            "lambda population, k: list(sample(population, k))",
            "lambda population, k, *, counts: list(sample(repeat(population, counts), k))",
        ),
        "shuffle": (),  # a statement: see `sugar`
        "seed": (),  # ignored, as `--seed` picks the trials
        "gauss": ("lambda mu=0, sigma=1: normal(mu, sigma)",),
        "normalvariate": ("lambda mu=0, sigma=1: normal(mu, sigma)",),
        "lognormvariate": ("lambda mu, sigma: exp(normal(mu, sigma))",),
        "expovariate": ("lambda lambd=1: exponential(lambd)",),
        "betavariate": ("lambda alpha, beta: beta(alpha, beta)",),
        "gammavariate": ("lambda alpha, beta: gamma(alpha, 1 / beta)",),
        "paretovariate": ("lambda alpha: exp(exponential(alpha))",),
        "binomialvariate": ("lambda n=1, p=1/2: binomial(n, p)",),
    },
    "math": {
        **{name: (_SAME(name),) for name in ("sqrt", "exp", "sin", "cos", "floor", "ceil", "prod")},
        "log": (_SAME("log"), "lambda x, base: log(x, base)"),
        "log2": ("lambda x: log(x, 2)",),
        "log10": ("lambda x: log(x, 10)",),
        "pow": ("lambda x, y: float(x ** y)",),
        "fabs": ("lambda x: float(abs(x))",),
        "fsum": ("lambda xs: float(sum(xs))",),
        "trunc": (_SAME("int"),),
        "hypot": (
            "lambda x, y: sqrt(x ** 2 + y ** 2)",
            "lambda x, y, z: sqrt(x ** 2 + y ** 2 + z ** 2)",
        ),
        "dist": ("lambda p, q: sqrt(sum((array(p) - array(q)) ** 2))",),
        "radians": ("lambda x: x * math.pi / 180",),
        "degrees": ("lambda x: x * 180 / math.pi",),
        **{name: (_SAME(name),) for name in ("tan", "asin", "acos", "atan", "factorial")},
        **{name: (f"lambda n, k: {name}(n, k)",) for name in ("comb", "perm", "gcd", "lcm")},
        **dict.fromkeys(("atan2", "erf", "isclose", "isqrt"), ()),
        **dict.fromkeys(("pi", "e", "tau", "inf"), ()),
    },
    "itertools": dict.fromkeys(
        (
            *("product", "permutations", "combinations", "combinations_with_replacement"),
            *("accumulate", "pairwise", "groupby", "chain", "count", "cycle", "repeat", "islice"),
        ),
        (),
    ),
    "collections": dict.fromkeys(("Counter", "defaultdict", "deque"), ()),
    "statistics": {
        "mean": (_SAME("mean"),),
        "fmean": (_SAME("mean"),),
        "median": (_SAME("median"),),
        "variance": ("lambda data: var(data, 1)",),
        "pvariance": (_SAME("var"),),
        "stdev": ("lambda data: std(data, 1)",),
        "pstdev": (_SAME("std"),),
    },
    "fractions": {
        "Fraction": (_SAME("float"), "lambda numerator, denominator: numerator / denominator")
    },
}
