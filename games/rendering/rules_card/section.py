from dataclasses import dataclass

from games.rendering.rules_card.examples import Count, Raises, Ranking
from games.rendering.rules_card.stories import Ending, Story


@dataclass(frozen=True, slots=True)
class Section:
    """One rule in the active language, and its worked examples."""

    heading: str
    settings: tuple[str, ...]  # The keys of the settings that it explains.
    sentences: list[str]
    opening: str = ""
    raises: tuple[Raises, ...] = ()
    rankings: tuple[Ranking, ...] = ()
    count: Count | None = None
    stories: tuple[Story, ...] = ()
    ending: Ending | None = None

    @property
    def has_own_example(self) -> bool:
        """Stories alone are played with the dice of the section before."""
        return any([self.opening, self.raises, self.rankings, self.count, self.ending])
