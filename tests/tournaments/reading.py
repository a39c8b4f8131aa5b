"""Reads the regions of a tournament's page as a person would."""

import html
import re

from django.contrib.auth.models import AnonymousUser

from games.tournaments.rendering.page import page_regions


def words(markup):
    within_a_line = re.sub(r"</?(b|bdi)\b[^>]*>", "", markup)
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", within_a_line)).split())


def buttons(markup):
    return [words(label) for label in re.findall(r'(?s)class="button[^>]*>(.*?)</[ab]', markup)]


def drawn(evening, name, reader=None):
    return str(page_regions(evening.board, reader or AnonymousUser())[name])
