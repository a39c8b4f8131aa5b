import logging

from celery import shared_task
from django.db import Error

from accounts.notifications import actions

logger = logging.getLogger(__name__)


@shared_task
def deliver() -> None:
    try:
        actions.deliver()
    except Error as error:  # One line, since it runs every second.
        logger.warning("The database failed in sending notifications: %s", error)


@shared_task
def clean_up() -> None:
    actions.clean_up()
