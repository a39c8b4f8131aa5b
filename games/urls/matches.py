from django.urls import path

from games.views import queue

urlpatterns = [
    path("queue/", queue.queue, name="queue"),
    path("queue/status/", queue.status, name="queue_status"),
    path("queue/cancel/", queue.cancel, name="queue_cancel"),
    path("queue/bots/", queue.play_bots, name="queue_bots"),
    path("queue/closed/", queue.close_page, name="queue_closed"),
]
