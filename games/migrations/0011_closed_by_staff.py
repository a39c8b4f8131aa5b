from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0010_lasting_names"),
    ]

    operations = [
        migrations.AddField(
            model_name="lobby",
            name="closed_by_staff",
            field=models.BooleanField(default=False),
        ),
    ]
