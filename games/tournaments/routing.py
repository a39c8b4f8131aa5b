from typing import Any

from django.urls import path

from games.tournaments.consumers.page import TournamentConsumer
from games.tournaments.consumers.tv import BigScreenConsumer

urlpatterns: list[Any] = [
    path("ws/tournaments/<code>/", TournamentConsumer.as_asgi(), name="tournament"),  # type: ignore[arg-type]
    path("ws/tournaments/<code>/tv/", BigScreenConsumer.as_asgi(), name="tournament_tv"),  # type: ignore[arg-type]
]
