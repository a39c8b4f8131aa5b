from django.urls import path

from games.tournaments.views import page, tv

# Fixed words come first, or they would be taken for a code.
urlpatterns = [
    path("<code>/", page.tournament, name="tournament"),
    path("<code>/tv/", tv.tv, name="tournament_tv"),
    path("<code>/join/", page.join, name="join_tournament"),
]
