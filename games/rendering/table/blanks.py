from games.rendering.regions import Region


def blanks(*ids: str, tag: str = "div") -> dict[str, Region]:
    """A region with nothing to show is an empty element, which keeps its place on the page."""
    return {id: Region("table/regions/board.html#blank", {"id": id, "tag": tag}) for id in ids}
