"""The pace of play, and the work that is done on a schedule."""

from config.settings.environment import seconds

REVEAL_SECONDS = seconds("REVEAL_SECONDS", default=5)
BOT_SECONDS = seconds("BOT_SECONDS", default=1.2)

# A run that waited out a stopped worker expires: the next one does the same job.
CELERY_BEAT_SCHEDULE = {
    task: {"task": task, "schedule": every, "options": {"expires": every + 2}}
    for task, every in {
        "games.tasks.sweep": 1,
        "games.tasks.make_matches": 1,
        "games.tournaments.tasks.sweep": 1,
        "accounts.notifications.tasks.deliver": 1,
        "games.social.rematches.tasks.review_offers": 2,
        "games.tasks.review_presence": 3,
        "games.training.puzzles.tasks.make_next_day": 2,  # So that a new site soon has them.
        "games.owner.tasks.update_figures": 60,
        "games.social.slow_games.tasks.remind": 60,
        "games.social.crews.tasks.count_games": 60,
        "games.tournaments.tasks.open_weeklies": 60,
        "games.tasks.clean_up": 600,
        "games.social.tasks.clean_up": 600,
        "games.social.slow_games.tasks.clean_up": 3600,
        "games.social.friends.tasks.clean_up": 3600,
        "games.tournaments.tasks.clean_up": 3600,
        "games.training.puzzles.tasks.clean_up": 3600,
        "accounts.notifications.tasks.clean_up": 3600,
        "accounts.tasks.clean_up": 3600,
    }.items()
}
