"""What a slow game needs beyond its clock: a list, reminders, and what each player missed."""
