"""The CPU time to add 10,000 cards, and what they add to each start."""

import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.importers.test_anki import package

CARDS = 10_000
LOAD_CATALOG = """
import sys, time, pathlib
from quizapp.bank.catalog import Catalog
start = time.process_time()
Catalog.installed(pathlib.Path(sys.argv[1]))
print(time.process_time() - start)
"""


def files():
    """Each deck has one numeric answer in ten. The Anki one has HTML and LaTeX on both sides."""
    numbers = range(CARDS)
    plain = [(f"What is thing {n} of the theory?", f"It is $x^2$ and {n} more.") for n in numbers]
    plain[::10] = [(question, str(n)) for n, (question, _) in enumerate(plain[::10])]
    yield "cards.tsv", "".join(f"{q}\t{a}\n" for q, a in plain).encode()
    yield "cards.md", "".join(f"Q: {q}\nA: {a}\n\n" for q, a in plain).encode()
    back = r"\[\frac{SS_{%d}}{k}\]Where:<ul><li>\(SS\)&nbsp;is a sum</li><li>\(k\) counts</li></ul>"
    notes = [
        (1, [rf"<b>model {n}</b>, \(MS_{{{n}}}\)", back % n if n % 10 else str(n)], [0])
        for n in numbers
    ]
    yield "cards.apkg", package("collection.anki21b", notes)


def python(*arguments, home):
    """The command's output, and its CPU time."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    environment = os.environ | {"QUIZAPP_HOME": str(home)}
    output = subprocess.check_output([sys.executable, *arguments], env=environment, text=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return output, after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def catalog_milliseconds(home):
    return 1000 * min(float(python("-c", LOAD_CATALOG, home, home=home)[0]) for _ in range(4))


def main():
    for name, content in files():
        with tempfile.TemporaryDirectory() as scratch:
            file, home = Path(scratch, name), Path(scratch, "home")
            file.write_bytes(content)
            before = catalog_milliseconds(home)
            output, seconds = python("-m", "quizapp", "add", file, home=home)
            assert f"{CARDS:,} problems" in output
            after = catalog_milliseconds(home)
            print(f"{name}: {seconds:.1f} s; the catalog loads in {after:.0f} ms, not {before:.0f}")


if __name__ == "__main__":
    main()
