"""Write problem files for people: a starter to edit, or one problem from a form."""

import os
import re
import tempfile
from collections.abc import Collection
from itertools import count
from pathlib import Path

from quizapp.bank.faults import BankError
from quizapp.bank.files.locations import sets_folder
from quizapp.files import write_atomically
from quizapp.meter import stage

STARTER = Path(__file__).with_name("starter.yaml")
SCHEMA = Path(__file__).parents[1] / "problem-set.schema.json"

FORM_SET = "mine"


def write_starter(path: Path) -> None:
    editor_hint = f"# yaml-language-server: $schema={SCHEMA.resolve().as_uri()}\n"
    _create(path, editor_hint + STARTER.read_text(encoding="utf-8"))


def add_problem(data_folder: Path, fields: dict[str, object], taken: Collection[str]) -> str:
    """Verify one problem, install it in a file of its own, and return its ID."""
    import yaml

    from quizapp.bank.verify.files import Verification

    words = re.findall(r"[^\W_]+", str(fields.get("title") or fields["question"]).lower())
    stem = "-".join(words[:6])[:60].strip("-") or "problem"
    folder = sets_folder(data_folder) / FORM_SET
    name = next(
        name
        for name in (stem if number == 1 else f"{stem}-{number}" for number in count(1))
        if f"{FORM_SET}/{name}" not in taken and not (folder / f"{name}.yaml").exists()
    )
    problem = {"id": name} | {key: value for key, value in fields.items() if value}
    document = {"set": FORM_SET, "problems": [problem]}
    text = yaml.safe_dump(document, allow_unicode=True, sort_keys=False)
    with tempfile.TemporaryDirectory() as scratch:
        _create(Path(scratch, "draft.yaml"), text)
        reports = list(Verification([Path(scratch, "draft.yaml")]))
    for fault in (fault for report in reports for fault in report.faults):
        raise BankError(fault.message[0].upper() + fault.message[1:])
    with stage("Saving"):  # which does not begin if the work has been cancelled
        _create(folder / f"{name}.yaml", text)
    return f"{FORM_SET}/{name}"


def _create(path: Path, text: str) -> None:
    """Write a new file, whole or not at all."""
    if os.path.lexists(path):
        raise BankError(f"cannot write {path}: it exists already, and is left as it is.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, text.encode())
    except OSError as error:
        raise BankError(f"cannot write {path}: {error.strerror}.") from None
