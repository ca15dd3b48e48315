"""The built-in bank, loaded once for all the tests that read it."""

from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.files.locations import BUILT_IN, problem_files

FILES = [ProblemFile(path) for path in problem_files(BUILT_IN)]
PROBLEMS = {problem.entry.id: problem for file in FILES for problem in file.problems}
