"""Reporting a crew's name, and what staff do about a crew."""

from accounts.models import User
from accounts.names import clean_name
from games.actions import chat
from games.models import Report
from games.social.crews.actions import leaving
from games.social.crews.actions.holding import holding, show_change
from games.social.crews.models import Crew


def report_name(reporter: User, crew: Crew, note: str = "") -> Report:
    """It is about whoever chose the name, who may no longer be the owner."""
    return chat.report_given_name(reporter, crew.named_by, crew.as_reported, note)


def rename(crew: Crew, name: str) -> None:
    with holding(crew) as held:
        held.crew.name, held.crew.named_by = clean_name(name), None
        held.crew.save()
        leaving.take_knocks_back(held.crew)  # They show the old name.
        show_change(held.crew)


def remove_member(crew: Crew, user_id: int) -> None:
    with holding(crew) as held:
        leaving.expel(held, user_id)


def disband(crew: Crew) -> None:
    with holding(crew) as held:
        leaving.dissolve(held.crew)
