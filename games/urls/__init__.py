from django.urls import include, path

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("", include("games.urls.lobbies")),
    path("", include("games.urls.matches")),
    path("", include("games.urls.replays")),
    path("", include("games.urls.rules")),
]
