"""Mock interviews: the shape of each role's round, its questions, and the debrief."""
