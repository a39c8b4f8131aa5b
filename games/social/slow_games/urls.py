from django.urls import path

from games.social.slow_games import views

urlpatterns = [path("lobbies/<code>/look/", views.look, name="look_at_slow_game")]
