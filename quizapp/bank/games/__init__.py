"""The tables of `quizapp trade`: what is dealt, what is shown, and the exact chances."""
