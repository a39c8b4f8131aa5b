from django.urls import include, path

from accounts.notifications.views import links, page

under_the_page = [
    path("", page.notifications, name="notifications"),
    path("devices/", page.subscribe, name="subscribe_device"),
    path("devices/<int:subscription_id>/remove/", page.unsubscribe, name="remove_device"),
    path("mail/on/", page.turn_mail_on, name="turn_mail_on"),
    path("mail/off/", page.turn_mail_off, name="turn_mail_off"),
    path("topics/", page.choose_topics, name="choose_topics"),
    path("test/", page.send_test, name="send_test_notification"),
    path("confirm/<token>/", links.confirm, name="confirm_email"),
    path("stop/<token>/", links.unsubscribe, name="unsubscribe_mail"),
]
urlpatterns = [
    path("accounts/notifications/", include(under_the_page)),
    path("service-worker.js", page.service_worker, name="service_worker"),
]
