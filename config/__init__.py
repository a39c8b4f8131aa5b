# Imported with the settings, so that every thread of every process publishes through this app.
from config.celery import app as celery_app

__all__ = ["celery_app"]
