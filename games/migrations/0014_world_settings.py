from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_slow_games"),
    ]

    operations = [
        migrations.AddField(
            model_name="move",
            name="version",
            field=models.PositiveIntegerField(
                help_text="The game's, once this was saved. Empty in older games.", null=True
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="exact_by",
            field=models.CharField(
                choices=[
                    ("turn", "The player on turn"),
                    ("anyone", "Anyone, at any time"),
                    ("others", "Anyone but the player on turn"),
                ],
                default="turn",
                help_text="Calling it out of turn needs spot on to be turned on.",
                max_length=30,
                verbose_name="Who calls spot on",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="least_opening",
            field=models.CharField(
                choices=[("one", "One die"), ("above_players", "One more than there are players")],
                default="one",
                help_text="The smallest quantity that a round may open with.",
                max_length=30,
                verbose_name="Lowest opening",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="liar_by",
            field=models.CharField(
                choices=[("turn", "The player on turn"), ("anyone", "Anyone, at any time")],
                default="turn",
                help_text="Nobody may call their own bid.",
                max_length=30,
                verbose_name="Who calls liar",
            ),
        ),
        migrations.AddField(
            model_name="ruleset",
            name="rounds",
            field=models.PositiveSmallIntegerField(
                choices=[
                    (1, "1"),
                    (2, "2"),
                    (3, "3"),
                    (4, "4"),
                    (5, "5"),
                    (6, "6"),
                    (7, "7"),
                    (8, "8"),
                    (9, "9"),
                    (10, "10"),
                    (11, "11"),
                    (12, "12"),
                    (13, "13"),
                    (14, "14"),
                    (15, "15"),
                    (16, "16"),
                    (17, "17"),
                    (18, "18"),
                    (19, "19"),
                    (20, "20"),
                    (21, "21"),
                    (22, "22"),
                    (23, "23"),
                    (24, "24"),
                    (25, "25"),
                    (26, "26"),
                    (27, "27"),
                    (28, "28"),
                    (29, "29"),
                    (30, "30"),
                ],
                default=12,
                help_text="How long a game for marks lasts.",
                verbose_name="Rounds",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="bid_order",
            field=models.CharField(
                choices=[
                    ("quantity_first", "More of any face, or as many of a higher face"),
                    ("face_first", "More of the same face, or any number of a higher face"),
                    ("sum", "Quantity plus face must grow"),
                    ("aces", "Aces: halve to go to ones, double and add one to leave them"),
                    ("stars", "Stars: ones are stars, and each is worth nearly two dice"),
                    ("ones_high", "Ones high: as many ones beat 6s"),
                ],
                default="quantity_first",
                help_text="What makes one bid higher than another.",
                max_length=30,
                verbose_name="Raising",
            ),
        ),
        migrations.AlterField(
            model_name="ruleset",
            name="penalty",
            field=models.CharField(
                choices=[
                    ("loser_loses_one", "The loser loses a die"),
                    (
                        "loser_loses_difference",
                        "The loser loses as many dice as the bid was off by",
                    ),
                    (
                        "others_shed_one",
                        "Everyone but the loser sheds a die, and running out is good",
                    ),
                    ("loser_takes_mark", "The loser takes a mark, and nobody loses dice"),
                ],
                default="loser_loses_one",
                help_text="What a call of “liar” costs.",
                max_length=30,
                verbose_name="Penalty",
            ),
        ),
    ]
