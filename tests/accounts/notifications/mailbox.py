"""A mail server on loopback."""

from email import message_from_bytes, policy
from socketserver import StreamRequestHandler, ThreadingTCPServer
from threading import Thread


class Conversation(StreamRequestHandler):
    def handle(self):
        self.say("220 Ready")
        for line in self.rfile:
            if line.upper().startswith(b"DATA"):
                self.say("354 Go on")
                raw = b"".join(iter(self.rfile.readline, b".\r\n"))
                self.server.raw.append(raw)
                self.server.mails.append(message_from_bytes(raw, policy=policy.default))
                if self.server.hangs_up:
                    return
            self.say(self.server.to_recipient if line.upper().startswith(b"RCPT") else "250 OK")

    def say(self, line):
        self.wfile.write(f"{line}\r\n".encode())


class MailServer(ThreadingTCPServer):
    daemon_threads = True
    to_recipient = "250 OK"
    hangs_up = False  # Once it has a mail, but before it says so.

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Conversation)
        self.port = self.server_address[1]
        self.mails, self.raw = [], []

    def __enter__(self):
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.shutdown()
        self.server_close()
