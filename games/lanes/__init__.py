"""Each kind of request has a lane, so that no crowd can take what a move needs.

A request in a lane has a thread and a database connection. All the widths here, with the threads
in games/threads.py, must fit in the pool, and a move then never waits for a connection.
"""

from games.lanes.lane import Busy, Lane

__all__ = ["ADMIN", "ALL", "ARCHIVE", "MAIL", "PAGES", "PASSWORDS", "PLAY", "Busy", "Lane"]

PLAY = Lane(4)  # What a game in progress asks for outside its socket.
PAGES = Lane(2)
PASSWORDS = Lane(1)  # Hashing one keeps a core busy for about half a second.
MAIL = Lane(1)  # A mail server can take ten seconds not to answer.
ARCHIVE = Lane(1)  # Whatever reads a game's log, or a person's whole history.
ADMIN = Lane(1)

ALL = (PLAY, PAGES, PASSWORDS, MAIL, ARCHIVE, ADMIN)
