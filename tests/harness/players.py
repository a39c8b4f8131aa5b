"""Someone who plays bots through the API, knowing only a site's address and a token."""

import re

import httpx

from tests.harness.processes import wait_until


class Player:
    def __init__(self, url, token, **options):
        headers = {"Authorization": f"Bearer {token.strip()}"}
        self.http = httpx.Client(base_url=url, headers=headers, timeout=60, **options)

    def get(self, path, **query):
        return self.http.get(f"/api/v1{path}", params=query).raise_for_status().json()

    def post(self, path, **body):
        return self.http.post(f"/api/v1{path}", json=body).raise_for_status().json()

    def start(self, *bots, **rules):
        """Returns the lobby."""
        code = self.post("/lobbies", ruleset="pirate", size=len(bots) + 1, rules=rules)["code"]
        for level in bots:
            self.post(f"/lobbies/{code}/bots", level=level)
        return self.post(f"/lobbies/{code}/start")

    def finish(self, lobby):
        """Calls whenever it may, until the game is over. Returns the last view."""
        game = f"/games/{lobby['game']}"

        def step():
            view = self.get(game)
            if moves := view["you"]["moves"]:
                move = next((move for move in moves if move["type"] == "liar"), moves[0])
                body = move | {"version": view["version"]}
                answer = self.http.post(f"/api/v1{game}/moves", json=body)
                assert answer.status_code in (200, 409), answer.text
            elif view["status"] == "running":
                self.get(game, after=view["version"])
            return view["status"] != "running" and view

        return wait_until(step, "the game to end", timeout=600)

    def load_page(self, path):
        """Fetches a page with its styles and scripts. Returns their addresses."""
        page = self.http.get(path).raise_for_status().text
        files = re.findall(r'(?:href|src)="(/static/[^"#]+)', page)
        for file in files:
            self.http.get(file).raise_for_status()
        return files
