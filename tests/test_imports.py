"""`lint-imports` holds the packages in layers. This holds the modules within them acyclic."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts): path
    for path in (ROOT / "quizapp").rglob("*.py")
}


def imported_by(path):
    """Imports inside functions and those only for typing count too."""
    names = set()
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            names |= {alias.name for alias in node.names}
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, f"{path} has a relative import"
            names |= {node.module, *(f"{node.module}.{alias.name}" for alias in node.names)}
    return names & MODULES.keys()


def test_no_modules_import_each_other_in_a_circle():
    imports = {name: imported_by(path) for name, path in MODULES.items()}
    assert "quizapp.tui.driver" in imports["quizapp.tui.app"]  # one inside a function
    TopologicalSorter(imports).prepare()  # a CycleError names the circle
