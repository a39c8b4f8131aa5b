from games.rendering.regions import Region
from games.social.selectors import knocks_for


def knocks_region(user_id: int) -> Region:
    cards = [
        {
            "id": knock.pk,
            "template": f"social/knocks/{knock.kind}.html",
            "key": f"{knock.pk}@{knock.sent.timestamp()}",
            "about": knock.about,
            "sender": knock.sender.name,
            "portrait": knock.sender.portrait,
            "context": knock.context,
        }
        for knock in knocks_for(user_id)
    ]
    return Region("social/knocks.html#cards", {"cards": cards})
