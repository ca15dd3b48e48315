"""Which form reads each kind of answer."""

from typing import Any

from quizapp.bank.answers.choice import ChoiceForm
from quizapp.bank.answers.explain import ExplainForm
from quizapp.bank.answers.form import Form
from quizapp.bank.answers.kinds import NUMERIC_KINDS
from quizapp.bank.answers.number import NumberForm

FORMS: dict[str, type[Form[Any]]] = {
    **dict.fromkeys(NUMERIC_KINDS, NumberForm),
    "choice": ChoiceForm,
    "explain": ExplainForm,
}
FORM_KEYS = tuple(dict.fromkeys(key for form in FORMS.values() for key in form.KEYS))
