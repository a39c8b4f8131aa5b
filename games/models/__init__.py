from games.models.chat import ChatLine, Report
from games.models.game import Due, Game, Move, Seat
from games.models.kinds import Kind
from games.models.lobby import Lobby, Member
from games.models.pulse import Pulse
from games.models.rating import Pool, Rating
from games.models.review import StoredChapter, StoredReview
from games.models.ruleset import Ruleset
from games.models.ticket import Ticket

__all__ = [
    "ChatLine",
    "Due",
    "Game",
    "Kind",
    "Lobby",
    "Member",
    "Move",
    "Pool",
    "Pulse",
    "Rating",
    "Report",
    "Ruleset",
    "Seat",
    "StoredChapter",
    "StoredReview",
    "Ticket",
]
