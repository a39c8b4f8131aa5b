"""What other apps need to hear about accounts, which imports none of them."""

from django.db import transaction
from django.dispatch import Signal

# With `user_id`, after the commit: some of this person's sessions or tokens may have ended.
access_changed = Signal()

# With `user`, just before `account_closing` or `guest_merging`: for locks that must be taken before
# any receiver of those takes its own.
account_leaving = Signal()

# With `user` and `deleted`, inside the transaction that bans or deletes them. Their row is locked.
account_closing = Signal()

# With `user`. Each receiver returns a dict, which is merged into that person's download.
collect_data = Signal()

# Each receiver returns a queryset of user ids: guests to keep, however long they stay away.
collect_kept_guests = Signal()

# With `guest` and `user`, inside a transaction: the guest has logged in to an account.
# Both rows are locked.
guest_merging = Signal()


def announce_access_change(user_id: int) -> None:
    transaction.on_commit(lambda: access_changed.send_robust(None, user_id=user_id))
