from quizapp.solver.formula import Formula


def value(text, **names):
    return Formula(text).evaluate(names)
