"""The append-only log in SQLite: events, migrations, backups, export and merge."""
