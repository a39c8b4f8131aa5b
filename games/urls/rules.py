from django.urls import path

from games.views import cautions, rules

urlpatterns = [
    path("rules/", rules.index, name="rules_index"),
    path("rules/<slug:slug>/", rules.card, name="rules"),
    path("house-rules/cautions/", cautions.cautions, name="rule_cautions"),
    path("house-rules/length/", cautions.length, name="game_length"),
]
