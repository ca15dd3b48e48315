from datetime import timedelta

import pytest

from quizapp.progress.events import Plan
from quizapp.progress.log import Log
from quizapp.study.clock import local_now, study_day

pytestmark = pytest.mark.usefixtures("small_bank")


def in_days(days):
    return study_day(local_now()) + timedelta(days)


def parts(plan):
    return plan["date"], plan["days_left"], plan["minutes"], plan["role"]


def test_each_part_is_optional_and_changes_alone(run, run_json):
    day = in_days(20)
    assert run("plan").stdout == "No plan is set.\n"
    assert parts(run_json("plan", "--minutes", 45)) == (None, None, 45, None)
    assert parts(run_json("plan", day.day, f"{day:%b}")) == (str(day), 20, 45, None)
    run("plan", "--role", "Data Science")
    assert parts(run_json("plan")) == (str(day), 20, 45, "data-science")
    assert "in 20 days.\n45 minutes a day." in run("plan").stdout
    assert parts(run_json("plan", "--clear", "--minutes", 10)) == (None, None, 10, None)
    assert run("plan", "--clear").stdout == "No plan is set.\n"


def test_a_refused_part_changes_nothing(run, run_json):
    before = run_json("plan", in_days(9), "--minutes", 30)
    assert "could be" in run_json("plan", "01/02", "--minutes", 5)["error"]
    assert run("plan", in_days(-1)).exit_code == 1
    assert run("plan", "--minutes", 0).exit_code == 2
    assert run_json("plan") == before


def test_a_past_date_is_reported_and_does_not_spoil_the_next_plan(run, run_json, home):
    with Log(home) as log:
        log.append(
            Plan(at=local_now() - timedelta(9), interview=in_days(-2), minutes=30, role="ml")
        )
    assert "Ordinary scheduling has resumed" in run("plan").stdout
    plan = run_json("plan", "--minutes", 20)
    assert (*parts(plan), plan["minutes_left"]) == (None, None, 20, "ml", 20)


def test_roles_skip_and_focus_are_kept_until_changed(run, run_json, small_bank):
    run("plan", "--role", "ml", "--role", "Quant", "--skip", "counting", "--focus", "testing")
    run("plan", "--minutes", 30)
    plan = run_json("plan")
    assert (plan["role"], plan["roles"]) == ("ml", ["ml", "quant"])
    assert (plan["skip"], plan["focus"]) == (["counting"], ["testing"])
    assert run_json("stats")["readiness"]["topics"] == {"testing": "not met"}
    plan = run_json("plan", "--focus", "counting")
    assert (plan["skip"], plan["focus"]) == ([], ["counting"])
    assert run_json("plan", "--focus", "")["focus"] == []


def test_a_topic_must_exist_and_cannot_be_both_skipped_and_a_focus(run, small_bank):
    assert "Did you mean `counting`?" in run("plan", "--skip", "countng").stderr
    assert "both skipped" in run("plan", "--skip", "counting", "--focus", "counting").stderr
    assert "No plan is set" in run("plan").stdout


def test_a_skipped_topic_is_not_asked(run, small_bank):
    def asked():
        return run("practice", "--jsonl", typed="skip\n" * 20).stdout

    assert "core/any-six" in asked()
    run("plan", "--skip", "counting")
    assert "core/any-six" not in asked()
