from datetime import date

from django.urls import include, path, register_converter

from games.training.puzzles.views import daily, retries, zones


class DateConverter:
    regex = "[0-9-]+"

    def to_python(self, value: str) -> date:
        return date.fromisoformat(value)

    def to_url(self, value: date | str) -> str:
        return str(value)


register_converter(DateConverter, "date")

of_a_game = [
    path("", retries.try_again, name="try_again"),
    path("<int:seat>/", retries.page, name="retry"),
    path("<int:seat>/<int:number>/", retries.puzzle, name="retry_puzzle"),
    path("<int:seat>/<int:number>/answer/", retries.answer, name="answer_retry"),
]

urlpatterns = [
    path("daily/", daily.page, name="daily"),
    path("daily/zone/", zones.choose, name="daily_zone"),
    path("daily/<date:day>/", daily.result, name="daily_result"),
    path("daily/<date:day>/<int:number>/", daily.puzzle, name="daily_puzzle"),
    path("daily/<date:day>/<int:number>/answer/", daily.answer, name="answer_daily"),
    path("games/<game_id>/try-again/", include(of_a_game)),
]
