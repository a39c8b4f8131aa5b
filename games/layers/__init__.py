"""The stock channel layers, subclassed where they could not keep this site's promises."""

from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import BaseChannelLayer, channel_layers


def channel_layer() -> BaseChannelLayer:
    """As `get_channel_layer`, but never None."""
    return channel_layers[DEFAULT_CHANNEL_LAYER]
