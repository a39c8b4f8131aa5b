"""Subscriptions and delivery, by Web Push and by mail. Other apps say what to send."""
