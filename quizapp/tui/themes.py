"""A dark and a light theme, with one accent colour each."""

from textual.theme import Theme

DARK = Theme(
    name="quizapp-dark",
    primary="#7fb4e8",
    secondary="#8a93a6",
    accent="#7fb4e8",
    success="#8fcf9b",
    warning="#e6c07b",
    error="#ef8f8f",
    foreground="#dde1e8",
    background="#16191f",
    surface="#1d2129",
    panel="#272c37",
    dark=True,
)

LIGHT = Theme(
    name="quizapp-light",
    primary="#1f62a8",
    secondary="#5d6678",
    accent="#1f62a8",
    success="#23753a",
    warning="#8f5f00",
    error="#b3302f",
    foreground="#20242c",
    background="#fbfaf7",
    surface="#f1efe9",
    panel="#e4e2db",
    dark=False,
)
