from django.urls import include, path

from games.social.crews.views import at_table, crew, lists, managing, members

# These go by id, so that a member's pages and knocks still work once the link has changed.
for_members = [
    path("", members.find, name="own_crew"),
    path("see/", members.see, name="see_crew"),
    path("accept/", members.accept, name="accept_crew"),
    path("table/", crew.table, name="crew_table"),
    path("results/", crew.results, name="crew_results"),
    path("call/", members.call, name="call_crew"),
    path("leave/", members.leave, name="leave_crew"),
    path("take-over/", members.take_over, name="take_over_crew"),
    path("manage/", managing.manage, name="manage_crew"),
    path("rules/", managing.change_terms, name="change_crew_terms"),
    path("link/", managing.change_link, name="change_crew_link"),
    path("disband/", managing.disband, name="disband_crew"),
    path("members/<int:user_id>/remove/", managing.remove, name="remove_from_crew"),
    path("members/<int:user_id>/readmit/", managing.readmit, name="readmit_to_crew"),
    path("members/<int:user_id>/hand-on/", managing.hand_on, name="hand_on_crew"),
]

urlpatterns = [
    path("crews/", lists.own_crews, name="crews"),
    path("crews/new/", lists.new_crew, name="new_crew"),
    path("crews/own/<int:crew_id>/", include(for_members)),
    path("crews/at/<code>/", at_table.parts, name="crew_at_table"),
    path("crews/at/<code>/keep/", at_table.keep, name="keep_as_crew"),
    path("crews/at/<code>/join/", at_table.join, name="join_crew_at_table"),
    path("crews/<crew_code>/", crew.page, name="crew"),
    path("crews/<crew_code>/join/", crew.join, name="join_crew"),
    path("crews/<crew_code>/report/", crew.report, name="report_crew"),
]
