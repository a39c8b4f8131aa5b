from django import template
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_block_tag
def capture(content: SafeString) -> SafeString:
    """`{% capture as names %}…{% endcapture %}` lets a loop's HTML be a value in a sentence."""
    return content
