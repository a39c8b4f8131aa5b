"""Reading and verifying record files. It needs no database."""
