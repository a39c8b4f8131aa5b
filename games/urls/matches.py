from django.urls import path

from games.views import history, players, queue

urlpatterns = [
    path("queue/", queue.queue, name="queue"),
    path("queue/status/", queue.status, name="queue_status"),
    path("queue/games/", queue.waiting_by_game, name="queue_games"),
    path("queue/ready/", queue.ready, name="queue_ready"),
    path("queue/cancel/", queue.cancel, name="queue_cancel"),
    path("queue/bots/", queue.play_bots, name="queue_bots"),
    path("queue/closed/", queue.close_page, name="queue_closed"),
    path("history/", history.history, name="history"),
    path("leaderboard/", players.leaderboard, name="leaderboard"),
    path("players/<str:name>/", players.profile, name="profile"),
]
