from django.urls import include, path

urlpatterns = [
    path("", include("games.urls.lobbies")),
    path("", include("games.urls.matches")),
    path("", include("games.urls.replays")),
    path("", include("games.urls.rules")),
]
