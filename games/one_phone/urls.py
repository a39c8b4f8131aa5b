from django.urls import path

from games.one_phone.views import setup, table

urlpatterns = [
    path("", setup.open_table, name="one_phone"),
    path("<code>/", setup.change_table, name="one_phone_change"),
    path("<code>/stop/", table.stop, name="one_phone_stop"),
    path("<code>/seats/<int:seat>/peek/", table.peek, name="one_phone_peek"),
    path("<code>/seats/<int:seat>/drop/", table.drop_out, name="one_phone_drop_out"),
]
