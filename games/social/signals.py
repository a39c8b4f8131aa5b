from django.dispatch import Signal

# With `blocker_id` and `blocked_id`, inside the transaction that makes a block, or that gives a
# guest's to their account. In the second case only the account's row is locked. That is enough to
# hold up any action between the two, but the other person's account may be closing.
block_added = Signal()
