"""Read other tools' questions, and write them as an ordinary problem set."""
