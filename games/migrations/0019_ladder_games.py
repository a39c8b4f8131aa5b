from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0018_tournament_games"),
    ]

    operations = [
        migrations.AlterField(
            model_name="game",
            name="kind",
            field=models.CharField(
                choices=[
                    ("hosted", "Hosted"),
                    ("matched", "Quick match"),
                    ("practice", "Practice"),
                    ("one_phone", "One phone"),
                    ("challenge", "Challenge"),
                    ("crew", "Crew"),
                    ("tournament", "Tournament"),
                    ("contest", "Tournament with programs"),
                    ("ladder", "Ladder"),
                ],
                default="hosted",
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="lobby",
            name="kind",
            field=models.CharField(
                choices=[
                    ("hosted", "Hosted"),
                    ("matched", "Quick match"),
                    ("practice", "Practice"),
                    ("one_phone", "One phone"),
                    ("challenge", "Challenge"),
                    ("crew", "Crew"),
                    ("tournament", "Tournament"),
                    ("contest", "Tournament with programs"),
                    ("ladder", "Ladder"),
                ],
                default="hosted",
                max_length=10,
            ),
        ),
    ]
