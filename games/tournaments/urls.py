from django.urls import path

from games.tournaments.views import (
    browsing,
    buttons,
    download,
    lists,
    page,
    reports,
    setting_up,
    tv,
)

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
    path("<code>/sit-out/", buttons.sit_out, name="sit_out_tournament"),
    path("<code>/leave/", buttons.leave, name="leave_tournament"),
    path("<code>/start/", buttons.start, name="start_tournament"),
    path("<code>/pause/", buttons.pause, name="pause_tournament"),
    path("<code>/resume/", buttons.resume, name="resume_tournament"),
    path("<code>/end/", buttons.end, name="end_tournament"),
    path("<code>/games/<game_id>/time/", buttons.call_time, name="call_time_in_tournament"),
    path("<code>/rounds/<int:round_number>/", browsing.tables, name="tournament_round"),
    path("<code>/players/", browsing.players, name="tournament_players"),
    path("<code>/players/<int:entrant_id>/remove/", buttons.remove, name="remove_from_tournament"),
    path("<code>/players/<int:entrant_id>/readmit/", buttons.readmit, name="readmit_to_tournament"),
]
