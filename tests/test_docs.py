"""The manual's examples work, and it leaves nothing out."""

import re
from pathlib import Path

import pytest

from quizapp.bank.files import schema
from quizapp.bank.files.loader import ProblemFile
from quizapp.bank.variant import draw
from quizapp.bank.verify import allowance
from quizapp.cli.commands import COMMANDS
from quizapp.model.agreement import FULL

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def page(name):
    return (ROOT / name).read_text(encoding="utf-8")


EXAMPLES = re.findall(
    r"```yaml\n(.*?)```.*?verifies as `(\w+)`", page("docs/writing-problems.md"), re.DOTALL
)
TEMPLATES = re.findall(
    r"^\| `(.*\{\{.*?)` \| `(.*?)` \|", page("docs/problem-format.md"), re.MULTILINE
)


def test_no_example_is_missed():
    assert len(EXAMPLES) == page("docs/writing-problems.md").count("```yaml")
    assert len(TEMPLATES) == 12


@pytest.mark.parametrize(("example", "status"), EXAMPLES, ids=range(len(EXAMPLES)))
def test_each_example_verifies_as_the_tutorial_says(run_json, write, example, status):
    assert {report["status"] for report in run_json("verify", write(example))} == {status}


@pytest.mark.parametrize(("template", "shown"), TEMPLATES)
def test_each_template_shows_what_the_table_says(write, template, shown):
    text = (
        f"- {{id: a, answer: 1, params: {{p: 0.10}}, let: {{x: 19/2000}}, question: '{template}'}}"
    )
    assert draw(ProblemFile(write(text)).problems[0], 0).question == shown


def test_the_budgets_of_verifying_are_stated():
    budgets = (
        allowance.RUN_STEPS,
        allowance.LEAST_STEPS,
        allowance.MOST_STEPS,
        FULL.simulation_steps,
    )
    assert [steps for steps in budgets if f" {steps:,}" not in page("docs/verifying.md")] == []


def test_every_command_and_key_is_documented():
    assert [name for name in COMMANDS if f"`quizapp {name}" not in page("docs/commands.md")] == []
    keys = (
        schema.ProblemSpec.model_fields
        | schema.PartSpec.model_fields
        | schema.FileSpec.model_fields
    )
    assert [key for key in keys if f"`{key}`" not in page("docs/problem-format.md")] == []


@pytest.mark.usefixtures("small_bank")
@pytest.mark.parametrize(
    "command",
    ["list", "stats", "plan", "flags", "show any-six", "check any-six 1", "verify any-six"],
)
def test_every_key_of_a_commands_json_is_documented(run_json, command):
    name, *arguments = command.split()
    [row] = re.findall(rf"^\| `{name}` \| (.*)", page("docs/commands.md"), re.MULTILINE)
    documented = set(" ".join(re.findall("`(.*?)`", row)).split())
    given = run_json(name, *arguments)
    assert set(given[0] if isinstance(given, list) else given) <= documented


def anchors(path):
    headings = re.findall(r"^#+ (.+)", page(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)
def test_links_lead_somewhere(path):
    for file, anchor in re.findall(r'(?:\]\(|src=")([\w./-]*)(?:#([\w-]+))?[)"]', page(path)):
        target = path.parent / file if file else path
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_ci_runs_the_readmes_test_command():
    [command] = re.findall(r"^python3 .*pytest.*$", page("README.md"), re.MULTILINE)
    assert f"\n{command}\n" in page(".ci/run")
