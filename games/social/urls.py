from django.urls import include, path

from games.social import views

urlpatterns = [
    path("knocks/<int:knock_id>/dismiss/", views.dismiss, name="dismiss_knock"),
    path("", include("games.social.crews.urls")),
    path("", include("games.social.friends.urls")),
    path("", include("games.social.rematches.urls")),
    path("", include("games.social.slow_games.urls")),
]
