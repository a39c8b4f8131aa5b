import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Knock",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.SlugField(
                        db_index=False, help_text="Its template is social/knocks/KIND.html."
                    ),
                ),
                (
                    "about",
                    models.CharField(
                        help_text="The id of the challenge, table or crew.", max_length=40
                    ),
                ),
                ("context", models.JSONField(default=dict)),
                ("sent", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
                ("expires", models.DateTimeField(db_index=True)),
                (
                    "sender",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="knocks_sent",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="knocks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["kind", "about"], name="knocks_about")],
                "constraints": [
                    models.UniqueConstraint(fields=("user", "kind", "about"), name="one_knock_each")
                ],
            },
        ),
    ]
