"""The network work. It runs on couriers' threads, which never touch the database."""
