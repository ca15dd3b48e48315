"""Where problem files live."""

from pathlib import Path

from quizapp.bank.faults import BankError

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel holds the problems inside the package; a checkout keeps them beside it.
BUILT_IN = (_PACKAGE if (_PACKAGE / "problems").is_dir() else _PACKAGE.parent) / "problems"

SUFFIXES = (".yaml", ".yml")


def sets_folder(data_folder: Path) -> Path:
    return data_folder / "sets"


def problem_files(path: Path) -> list[Path]:
    """A file itself, or the YAML files in and below a folder, leaving out hidden ones."""
    if not path.is_dir():
        return [path] if path.exists() else []
    return sorted(
        file
        for file in path.rglob("*")
        if file.suffix.lower() in SUFFIXES
        and file.is_file()
        and not any(part.startswith(".") for part in file.relative_to(path).parts)
    )


def required_files(path: Path) -> list[Path]:
    if files := problem_files(path):
        return files
    cause = "holds no .yaml or .yml file" if path.is_dir() else "does not exist"
    raise BankError(f"{path} {cause}.")


def installed_files(data_folder: Path) -> list[Path]:
    return problem_files(BUILT_IN) + problem_files(sets_folder(data_folder))


def is_built_in(file: str) -> bool:
    return Path(file).resolve().is_relative_to(BUILT_IN)
