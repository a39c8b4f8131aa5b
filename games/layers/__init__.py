"""The stock channel layers, subclassed where they could not keep this site's promises."""

from typing import Any

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import BaseChannelLayer, channel_layers

Event = dict[str, Any]

# Nothing is sent to this group. Its members are woken after the rest of their other groups, a few
# at a time, and one that falls behind gets only the newest event of each type.
ONLOOKERS = "onlookers"


def channel_layer() -> BaseChannelLayer:
    """As `get_channel_layer`, but never None."""
    return channel_layers[DEFAULT_CHANNEL_LAYER]
