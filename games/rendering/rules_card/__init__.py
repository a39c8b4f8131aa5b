"""The rules card: any choice of settings, in words and worked examples."""

from games.rendering.rules_card.sections import Section, sections

__all__ = ["Section", "sections"]
