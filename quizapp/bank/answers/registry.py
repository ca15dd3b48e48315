"""Which form reads each kind of answer."""

from typing import Any

from quizapp.bank.answers.card import CardForm
from quizapp.bank.answers.choice import ChoiceForm
from quizapp.bank.answers.explain import ExplainForm
from quizapp.bank.answers.form import Form
from quizapp.bank.answers.formula import FormulaForm
from quizapp.bank.answers.interval import IntervalForm
from quizapp.bank.answers.kinds import FORMULA, NUMERIC_KINDS
from quizapp.bank.answers.number import NumberForm
from quizapp.bank.answers.parts import PartsForm
from quizapp.bank.answers.select import SelectForm

FORMS: dict[str, type[Form[Any]]] = {
    **dict.fromkeys(NUMERIC_KINDS, NumberForm),
    FORMULA: FormulaForm,
    "interval": IntervalForm,
    "choice": ChoiceForm,
    "select": SelectForm,
    "explain": ExplainForm,
    "card": CardForm,
    "parts": PartsForm,
}
FORM_KEYS = tuple(dict.fromkeys(key for form in FORMS.values() for key in form.KEYS))
