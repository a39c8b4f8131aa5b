"""The Caddyfile in a real Caddy, on loopback, before a site's web processes."""

import os
import re
import shutil
import sys

import httpx

from tests.harness.processes import ROOT, Process, free_port, scratch_folder, wait_until


class Caddy(Process):
    """With `https` it makes a certificate of its own. Several web processes need `one_port`."""

    program = shutil.which(os.environ.get("CADDY", "caddy"))

    def __init__(self, site, *, https=False):
        self.site, self.folder = site, scratch_folder()
        self.url = f"{'https://localhost' if https else 'http://127.0.0.1'}:{free_port()}"
        # It answers for the name `web`, as Docker's does.
        (self.folder / "hosts").write_text("".join(f"{web.host} web\n" for web in site.webs))
        dns_port = free_port()
        dns = [sys.executable, "-m", "twisted", "dns", "--interface=127.0.0.1", "--port", dns_port]
        self.dns = Process("dns", [*dns, "--hosts-file=hosts"], "Starting reactor", cwd=self.folder)
        (self.folder / "Caddyfile").write_text(self.localized(dns_port))
        command = [self.program, "run", "--config", "Caddyfile"]
        ready = "certificate obtained" if https else "serving initial configuration"
        env = {"DOMAIN": self.url, "HOME": str(self.folder)}
        super().__init__("caddy", command, ready, cwd=self.folder, env=env)

    def localized(self, dns_port):
        local = ["default_bind 127.0.0.1", "skip_install_trust", f"http_port {free_port()}"]
        text = (ROOT / "Caddyfile").read_text().replace(":2020", f":{free_port()}")
        text = re.sub(r" 8000 {", f" {self.site.web.port} {{\nresolvers 127.0.0.1:{dns_port}", text)
        options = ["admin off", "auto_https disable_redirects", *local]
        return text.replace("admin off", "\n".join(options))

    def start(self):
        self.dns.start()
        super().start()
        wait_until(self.answers, "Caddy to answer")
        return self

    def answers(self):
        try:
            return httpx.get(f"{self.url}/healthz/process", verify=False, timeout=30).is_success
        except httpx.ConnectError:
            return False

    def stop(self):
        if self.running:
            self.kill()  # It would wait for every socket to close.
        self.dns.stop()
