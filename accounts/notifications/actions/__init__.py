"""Every write. Other apps need only `notify` and `withdraw`."""

from accounts.notifications.actions.outbox import notify, withdraw

__all__ = ["notify", "withdraw"]
