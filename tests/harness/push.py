"""A push service on loopback, which checks each push's signature and decrypts it.

    with PushService() as service:            # With any real site, a shared one too.
        phone = service.subscribe(site, "jack")
        ...
        push = phone.wait_for("Your turn")    # In its title or body.
        assert push.path == "/l/ABCDEF/" and len(phone.pushes) == 1

`device.answer` says how the service answers for that device.
"""

import json
import os
import re
import sys
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

import httpx
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_decode as decode
from django.utils.http import urlsafe_base64_encode as encode

from tests.harness.processes import wait_until

MAX_BODY = 4096


def point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Device:
    """One browser's subscription. `answer` is a status, "hang", "drip", or a URL to redirect to."""

    def __init__(self, origin, server_key):
        self.origin, self.server_key = origin, server_key
        self.endpoint = f"{origin}/push/{encode(os.urandom(12))}?token=a%2Bb%2f"
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.public = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.keys = {"p256dh": encode(self.public), "auth": encode(self.secret)}
        self.form = {"endpoint": self.endpoint, **self.keys}
        self.answer = 201
        self.pushes = []  # Each that arrived, whatever the answer to it.

    def wait_for(self, words=""):
        def found():
            return next((one for one in self.pushes if words in f"{one.title} {one.body}"), None)

        return wait_until(found, f"a push with {words!r}", timeout=30)

    def receive(self, headers, body):
        assert headers["Content-Encoding"] == "aes128gcm"
        assert len(body) <= MAX_BODY
        claims, text = self.verify(headers["Authorization"]), self.decrypt(body)
        ttl = int(headers["TTL"])
        self.pushes.append(SimpleNamespace(**json.loads(text), text=text, ttl=ttl, claims=claims))

    def verify(self, authorization):
        """RFC 8292."""
        token, key = re.fullmatch(r"vapid t=(\S+), ?k=(\S+)", authorization).groups()
        assert key == self.server_key
        signed, _, signature = token.rpartition(".")
        raw = decode(signature)
        der = encode_dss_signature(int.from_bytes(raw[:32]), int.from_bytes(raw[32:]))
        point(decode(key)).verify(der, signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(decode(signed.partition(".")[2]))
        assert claims["aud"] == self.origin
        assert 0 < claims["exp"] - time.time() <= 24 * 3600
        assert claims["sub"].startswith(("https://", "mailto:"))
        return claims

    def decrypt(self, body):
        """RFC 8291, without the library that encrypted it."""
        salt, sender, record = body[:16], body[21:86], body[86:]
        shared = self.key.exchange(ec.ECDH(), point(sender))
        info = b"WebPush: info\0" + self.public + sender
        material = HKDF(SHA256(), 32, self.secret, info).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0").removesuffix(b"\2").decode()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service = self.server
        body = self.rfile.read(int(self.headers["Content-Length"]))
        device = service.devices[service.origin + self.path]
        answer = device.answer
        device.receive(self.headers, body)
        if answer == "hang":
            service.closing.wait()
        elif answer == "drip":
            self.wfile.write(b"HTTP/1.1 201 Created\r\nX-Slow: ")
            while not service.closing.wait(0.05):
                self.wfile.write(b"z")
        else:
            self.send_response(answer if isinstance(answer, int) else 307)
            self.send_header("Location", str(answer))
            self.send_header("Content-Length", "0")
            self.end_headers()

    def log_message(self, *args):
        pass


class PushService(ThreadingHTTPServer):
    """A push that a real service would refuse fails the test, when the `with` ends."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self.server_port}"
        self.origin = f"http://{self.host}"
        self.devices, self.faults = {}, []
        self.closing = threading.Event()

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self.shutdown()
        self.server_close()
        if self.faults:
            raise self.faults[0]

    def handle_error(self, request, client_address):
        if not isinstance(error := sys.exception(), ConnectionError):
            self.faults.append(error)

    def device(self, server_key):
        device = Device(self.origin, server_key)
        self.devices[device.endpoint] = device
        return device

    def subscribe(self, site, name=None, *, cookies=None):
        """Turns push on from the site's own page, as that user or with those cookies."""
        with httpx.Client(base_url=site.url, cookies=cookies or site.cookies(name)) as client:
            page = client.get("/accounts/notifications/").text
            device = self.device(re.search(r'data-key="(.+?)"', page)[1])
            form = device.form | {"csrfmiddlewaretoken": client.cookies["dice_csrf"]}
            answer = client.post("/accounts/notifications/devices/", data=form)
        assert "dice_push" in answer.cookies, "The site refused the subscription."
        return device
