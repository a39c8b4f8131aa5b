"""A backup is one SQLite file, whichever database the site is on."""
