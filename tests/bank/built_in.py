"""The built-in bank, loaded once for all the tests that read it."""

from quizapp.bank.files import BUILT_IN, problem_files
from quizapp.bank.loader import ProblemFile

FILES = [ProblemFile(path) for path in problem_files(BUILT_IN)]
PROBLEMS = {problem.entry.id: problem for file in FILES for problem in file.problems}
