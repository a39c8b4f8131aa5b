from django.urls import path

from games.social.rematches import views

urlpatterns = [
    path("games/<str:game_id>/rematch/", views.panel, name="rematch"),
    path("games/<str:game_id>/rematch/agree/", views.agree, name="agree_to_rematch"),
    path("games/<str:game_id>/rematch/decline/", views.decline, name="decline_rematch"),
    path("games/<str:game_id>/rematch/closed/", views.close_page, name="rematch_page_closed"),
]
