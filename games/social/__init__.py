"""What links one game to the next. Each part is an app, and this one has what they share."""
