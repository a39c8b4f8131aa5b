from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_world_settings"),
    ]

    operations = [
        migrations.AddField(
            model_name="ruleset",
            name="line",
            field=models.CharField(
                blank=True,
                help_text="What it is, wherever a game is chosen. Left empty, the description is shown.",
                max_length=80,
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="origin",
            field=models.CharField(
                blank=True,
                help_text="Where it is played. It is shown beside the name.",
                max_length=30,
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="preset",
            field=models.CharField(blank=True, editable=False, max_length=50),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="description",
            field=models.TextField(
                blank=True,
                help_text="A sentence or two, at the head of its rules card.",
                max_length=400,
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="position",
            field=models.PositiveSmallIntegerField(
                default=100,
                help_text="Lower numbers come first in every list. Play now asks for the first.",
            ),
        ),
    ]
