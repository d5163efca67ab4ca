"""A record of every part, in SQLite, with the frames beside it."""
