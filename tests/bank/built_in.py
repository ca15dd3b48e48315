"""The built-in bank, loaded once for all the tests that read it."""

from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.files.locations import BUILT_IN, problem_files

TABLES = BUILT_IN / "tables"  # the trading games, which have tests of their own
FILES = [ProblemFile(path) for path in problem_files(BUILT_IN) if path.parent != TABLES]
PROBLEMS = {problem.entry.id: problem for file in FILES for problem in file.problems}
