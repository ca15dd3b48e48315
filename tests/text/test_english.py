from datetime import date

from quizapp.text.english import closest, counted, did_you_mean, long_date, series, short_date


def test_nouns_agree_with_their_counts():
    assert [counted(n, "review") for n in (0, 1, 1200)] == [
        "0 reviews",
        "1 review",
        "1,200 reviews",
    ]
    assert [counted(n, "family", "families") for n in (1, 2)] == ["1 family", "2 families"]


def test_a_series_ends_with_its_conjunction():
    assert [series("abc"[:n]) for n in range(4)] == ["", "a", "a and b", "a, b and c"]
    assert series("ab", "or") == "a or b"


def test_dates_have_no_leading_zero():
    day = date(2027, 1, 2)
    assert (short_date(day), short_date(day, weekday=True)) == ("2 Jan", "Sat 2 Jan")
    assert long_date(day) == "2 January 2027"
    assert long_date(day, weekday=True, year=False) == "Saturday 2 January"


def test_the_closest_word_ignores_case_and_may_hold_the_one_typed():
    assert closest("PHI", ["Phi", "pi"]) == "Phi"
    assert closest("stop", ["optimal-stopping", "power"]) == "optimal-stopping"
    assert did_you_mean("anser", ["answer", "question"]) == "Did you mean `answer`?"
    assert did_you_mean("zzz", ["answer"]) == ""
