"""The rules card: any choice of settings, in words and worked examples."""

from games.rendering.rules_card.section import Section
from games.rendering.rules_card.sections import sections

__all__ = ["Section", "sections"]
