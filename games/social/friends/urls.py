from django.urls import path

from games.social.friends.views import challenges, friends, links, people

urlpatterns = [
    path("friends/", friends.friends, name="friends"),
    path("friends/lists/", friends.lists, name="friend_lists"),
    path("friends/settings/", friends.save_preferences, name="friend_settings"),
    path("friends/link/", links.make_link, name="make_friend_link"),
    path("friends/link/revoke/", links.revoke_link, name="revoke_friend_link"),
    path("friends/with/<str:link>/", links.friend_link, name="friend_link"),
    path("friends/<int:user_id>/", people.relation, name="friend_relation"),
    path("friends/<int:user_id>/ask/", people.ask, name="ask_friend"),
    path("friends/<int:user_id>/accept/", people.accept, name="accept_friend"),
    path("friends/<int:user_id>/decline/", people.decline, name="decline_friend"),
    path("friends/<int:user_id>/withdraw/", people.withdraw, name="withdraw_friend"),
    path("friends/<int:user_id>/remove/", people.unfriend, name="unfriend"),
    path("friends/<int:user_id>/invite/", people.invite_to_own_table, name="invite_to_own_table"),
    path("lobbies/<str:code>/invite/", people.to_invite, name="friends_to_invite"),
    path("lobbies/<str:code>/invite/<int:user_id>/", people.invite, name="invite_friend"),
    path("lobbies/<str:code>/people/", people.at_table, name="people_at_table"),
    path("games/<str:game_id>/people/", people.in_game, name="people_in_game"),
    path("players/<str:name>/challenge/", challenges.new_challenge, name="new_challenge"),
    path("challenges/<str:challenge_id>/", challenges.challenge, name="challenge"),
    path("challenges/<str:challenge_id>/status/", challenges.status, name="challenge_status"),
    path("challenges/<str:challenge_id>/accept/", challenges.accept, name="accept_challenge"),
    path("challenges/<str:challenge_id>/decline/", challenges.decline, name="decline_challenge"),
]
