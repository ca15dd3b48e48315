from fractions import Fraction

import pytest

from quizapp.marking.key import Tolerance


@pytest.mark.parametrize(
    ("text", "shown", "slack"),
    [("2%", "2%", 1), (" 0.5 % ", "0.5%", "1/4"), (".01", "0.01", "1/100"), ("1e2", "100", 100)],
)
def test_a_tolerance_is_a_share_of_the_key_or_an_amount(text, shown, slack):
    tolerance = Tolerance.parse(text)
    assert str(tolerance) == shown
    assert tolerance.around(-50) == Fraction(slack)


@pytest.mark.parametrize("text", ["", "0", "-1", "%", "2%%", "nan", "two", "1e999999999"])
def test_a_bad_tolerance_is_refused(text):
    with pytest.raises(ValueError, match="positive number"):
        Tolerance.parse(text)
