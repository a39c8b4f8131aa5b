"""Every write. Other apps need only `notify` and `withdraw`."""

from accounts.notifications.actions.delivery import deliver
from accounts.notifications.actions.devices import follow_login, server_key, subscribe, unsubscribe
from accounts.notifications.actions.mail import (
    confirm_email,
    forget_old_address,
    turn_mail_off,
    turn_mail_on,
    unsubscribe_mail,
)
from accounts.notifications.actions.outbox import notify, withdraw
from accounts.notifications.actions.personal_data import clean_up, close_account, hand_over
from accounts.notifications.actions.topics import choose_topics, send_test

__all__ = [
    "choose_topics",
    "clean_up",
    "close_account",
    "confirm_email",
    "deliver",
    "follow_login",
    "forget_old_address",
    "hand_over",
    "notify",
    "send_test",
    "server_key",
    "subscribe",
    "turn_mail_off",
    "turn_mail_on",
    "unsubscribe",
    "unsubscribe_mail",
    "withdraw",
]
