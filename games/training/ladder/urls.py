from django.urls import path

from games.training.ladder import views

urlpatterns = [
    path("", views.ladder, name="ladder"),
    path("opponents/<level>/play/", views.play, name="play_ladder"),
    path("games/<game_id>/outcome/", views.outcome, name="ladder_outcome"),
]
