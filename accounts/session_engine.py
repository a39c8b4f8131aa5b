"""Django's database sessions, which here ignore a cookie that cannot be a session's key."""

from django.contrib.sessions.backends import db


class SessionStore(db.SessionStore):  # Stored sessions are signed with this class's name.
    def __init__(self, session_key: str | None = None) -> None:
        # A quoted cookie can hold a NUL, which Postgres would answer with an error.
        super().__init__(session_key if session_key and session_key.isalnum() else None)
