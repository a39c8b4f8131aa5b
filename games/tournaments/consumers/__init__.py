"""The sockets of a tournament's page and of its big screen."""

from games.tournaments.consumers.board import BoardConsumer, refresh_pages

__all__ = ["BoardConsumer", "refresh_pages"]
