from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0001_initial"),
    ]

    operations = [
        migrations.AlterField(
            model_name="tournament",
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
