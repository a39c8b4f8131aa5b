"""For scripts/check-image: runs a built image's own command under buildah, and plays a game."""

import json
import re
import subprocess
import sys

from tests.harness.players import Player
from tests.harness.processes import Process


def output(*command):
    return subprocess.check_output(command, text=True).strip()


def check(image):
    config = json.loads(output("buildah", "inspect", "--type=image", image))["OCIv1"]["config"]
    container = output("buildah", "from", "--pull-never", image)
    run = ["buildah", "run", "--env=BOT_SECONDS=0", "--env=REVEAL_SECONDS=0", container, "--"]
    assert output(*run, "id", "--user") != "0", "The image runs as root."
    # A chroot shares this computer's network, so keep to loopback and a free port.
    command = [*run, *config["Cmd"], "--host", "127.0.0.1", "--port", "0"]
    serve = Process("image", command, ready="createsuperuser")
    try:
        serve.start()
        url = re.search(r"http://\S+(?=/)", serve.log)[0]
        player = Player(url, output(*run, "liars-dice", "token", "anne"))
        lobby = player.start("captain", dice=2)
        assert player.finish(lobby)["status"] == "finished"
        for page in ("/", f"/games/{lobby['game']}/", "/admin/login/"):
            assert player.load_page(page)
        player.http.get("/healthz").raise_for_status()
        assert "Traceback" not in serve.log
    finally:
        if serve.running:
            serve.kill()
        print(serve.log)
    print("The image served its pages, and a game to its end.")


if __name__ == "__main__":
    check(sys.argv[1])
