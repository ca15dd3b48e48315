"""What to ask next, ratings, mastery and the plan. No terminal, and the clock is passed in."""
