"""The mails, in the language that is active. Each has a one-click unsubscribe (RFC 8058)."""

from urllib.parse import urlsplit

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from accounts.models import User
from accounts.notifications.links import confirmation_link, unsubscribe_link
from accounts.notifications.models import Delivery


def notice_letter(user: User, delivery: Delivery) -> EmailMessage:
    context = {
        "title": delivery.title,
        "body": delivery.body,
        "link": settings.SITE_URL + delivery.path,
        "choices": settings.SITE_URL + reverse("notifications"),
    }
    return _letter(user, "notice", context)


def confirmation_letter(user: User) -> EmailMessage:
    """It may reach a stranger, so it holds nothing that the user wrote, not even their name."""
    return _letter(user, "confirmation", {"link": confirmation_link(user)})


def _letter(user: User, name: str, context: dict[str, str]) -> EmailMessage:
    unsubscribe = unsubscribe_link(user)
    subject, body = (
        render_to_string(f"notifications/mail/{file}.txt", context | {"unsubscribe": unsubscribe})
        for file in (f"{name}_subject", name)
    )
    return EmailMessage(
        subject=" ".join(subject.split()),
        body=body.strip() + "\n",
        from_email=settings.DEFAULT_FROM_EMAIL or f"noreply@{urlsplit(settings.SITE_URL).hostname}",
        to=[user.email],
        headers={
            "List-Unsubscribe": f"<{unsubscribe}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
        },
    )
