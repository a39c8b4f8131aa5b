"""Reporting a tournament's name, and what staff do about it."""

from accounts.models import User
from games.actions import chat
from games.models import Report
from games.tournaments.actions.locking import changing
from games.tournaments.actions.setting_up import clean_tournament_name
from games.tournaments.models import Tournament


def report_name(reporter: User, tournament: Tournament, note: str = "") -> Report:
    """It is about the organiser, if the name is theirs."""
    named_by = None if tournament.named_by_staff else tournament.organiser
    return chat.report_given_name(reporter, named_by, tournament.as_reported, note)


def rename(tournament: Tournament, name: str) -> None:
    with changing(tournament) as tournament:
        tournament.name, tournament.named_by_staff = clean_tournament_name(name), True


def set_private(tournament: Tournament, *, private: bool) -> None:
    """Tables that are already dealt stay as they were."""
    with changing(tournament) as tournament:
        tournament.private = private
