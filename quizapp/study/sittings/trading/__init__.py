"""The sittings of `quizapp trade`: making a market, and taking bets."""
