"""Every write to an account."""

from accounts.actions.blocks import block, unblock
from accounts.actions.cleaning import clean_up, forget_idle_guests
from accounts.actions.guests import become_guest
from accounts.actions.moderation import ban, mute, unban, unmute
from accounts.actions.privacy import delete_account, gather_data
from accounts.actions.tokens import (
    create_token,
    create_token_for_name,
    revoke_token,
    user_for_token,
)

__all__ = [
    "ban",
    "become_guest",
    "block",
    "clean_up",
    "create_token",
    "create_token_for_name",
    "delete_account",
    "forget_idle_guests",
    "gather_data",
    "mute",
    "revoke_token",
    "unban",
    "unblock",
    "unmute",
    "user_for_token",
]
