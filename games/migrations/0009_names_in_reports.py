from typing import Any

from django.db import migrations
from django.db.models import F, OuterRef, Subquery, TextField, Value
from django.db.models.functions import Coalesce, Concat


def move_names(apps: Any, schema_editor: Any) -> None:
    """A report keeps its accused's name, and the admin's log no longer quotes any report."""

    def rows(model: str) -> Any:
        return apps.get_model(model).objects.using(schema_editor.connection.alias)

    accused = rows("accounts.User").filter(pk=OuterRef("accused_id"))
    name = Subquery(accused.values_list(Coalesce("username", "nickname")))
    rows("games.Report").exclude(accused=None).update(accused_name=name)
    rows("games.Report").filter(subject="name").update(accused_name=F("text"))
    logged = rows("admin.LogEntry").filter(
        content_type__app_label="games", content_type__model="report"
    )
    logged.update(object_repr=Concat(Value("Report "), "object_id", output_field=TextField()))


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("games", "0008_lasting_reports_and_meetings"),
    ]

    operations = [migrations.RunPython(move_names, migrations.RunPython.noop)]
