from django.utils import timezone

from accounts.models import User


def record_visit(user_id: int) -> None:
    User.objects.filter(pk=user_id).update(last_seen=timezone.localdate())
