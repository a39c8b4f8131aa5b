from django.urls import path

from games.tournaments.views import download, lists, page, reports, setting_up, tv

# Fixed words come first, or they would be taken for a code.
urlpatterns = [
    path("", lists.tournaments, name="tournaments"),
    path("new/", setting_up.new, name="new_tournament"),
    path("new/length/", setting_up.length, name="tournament_length"),
    path("<code>/set-up/", setting_up.change, name="change_tournament"),
    path("<code>/results.csv", download.results, name="tournament_csv"),
    path("<code>/", page.tournament, name="tournament"),
    path("<code>/report/", reports.report, name="report_tournament"),
    path("<code>/tv/", tv.tv, name="tournament_tv"),
    path("<code>/join/", page.join, name="join_tournament"),
]
