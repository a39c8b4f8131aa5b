from django.urls import path

from games.one_phone.views import setup

urlpatterns = [
    path("", setup.open_table, name="one_phone"),
    path("<code>/", setup.change_table, name="one_phone_change"),
]
