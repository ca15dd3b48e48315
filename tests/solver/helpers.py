from quizapp.solver.formula.formula import Formula


def value(text, **names):
    return Formula(text).evaluate(names)
