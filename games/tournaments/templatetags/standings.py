"""`{{ row.points|points }}` is 1, 0.5 or 2.33, as the reader's language writes it."""

from decimal import ROUND_HALF_UP, Decimal

from django import template
from django.utils.formats import number_format

register = template.Library()


@register.filter
def points(score: float) -> str:
    rounded = Decimal(str(score)).quantize(Decimal("0.01"), ROUND_HALF_UP)
    return number_format(rounded.normalize(), use_l10n=True)
