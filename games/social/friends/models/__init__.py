from games.social.friends.models.challenges import Challenge
from games.social.friends.models.friends import FriendRequest, Friendship
from games.social.friends.models.people import Challengers, Preferences, Sighting

__all__ = ["Challenge", "Challengers", "FriendRequest", "Friendship", "Preferences", "Sighting"]
