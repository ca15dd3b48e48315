"""Works out what a stretch of code makes of some dice or cards, a face at a time."""
