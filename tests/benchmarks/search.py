"""Time the search at 5,000 problems, the reference, and loading the cached catalog (CPU time)."""

import tempfile
import time
from pathlib import Path
from statistics import median

from quizapp.bank.catalog import Catalog
from quizapp.bank.reference import Reference
from quizapp.bank.search import Search
from tests.benchmarks.homes import make_home

QUERIES = ("random walk", "optimal stopping", "CUPED", "gambler's ruin", "the", "no such thingy")


def timed(work, *arguments):
    began = time.process_time()
    work(*arguments)
    return (time.process_time() - began) * 1000


def main():
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        catalog = Catalog.installed(home)
        loads = [timed(Catalog.installed, home) for _ in range(9)]
        print(f"cached catalog of {len(catalog.entries):,}: {median(loads):.0f} ms")
        reference = Reference(catalog)
        for page in ("formulas", "glossary", "by-topic"):
            print(f"reference, {page}: {timed(reference.page, page):.0f} ms")
        print(f"reference, first search: {timed(reference.search, 'power'):.0f} ms")

        make_home(home, 5_000, 0)
        catalog = Catalog.installed(home)
        search, count = Search(catalog), len(catalog.entries)
        print(f"first search of {count:,}: {timed(search.problems, 'r'):.0f} ms")
        typed = [query[:end] for query in QUERIES for end in range(1, len(query) + 1)]
        keys = [timed(search.problems, query) for query in typed]
        print(f"each key, median and most: {median(keys):.0f}, {max(keys):.0f} ms")


if __name__ == "__main__":
    main()
