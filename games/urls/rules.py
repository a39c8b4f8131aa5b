from django.urls import path

from games.views import rules

urlpatterns = [
    path("rules/", rules.index, name="rules_index"),
    path("rules/<slug:slug>/", rules.card, name="rules"),
]
