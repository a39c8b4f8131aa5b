"""Visitors who only look: onlookers.py URL PATH COUNT.

They have a process of their own, at low priority, since real ones bring their own computers.
"""

import asyncio
import os
import signal
import sys

from benchmarks.load.ours import open_page
from tests.harness.processes import ROOT, Process

READY = "All are looking."


class Onlookers(Process):
    def __init__(self, url, path, count):
        command = [sys.executable, "-u", "-m", "benchmarks.load.onlookers", url, path, count]
        super().__init__("onlookers", command, READY, cwd=ROOT)

    def fewest_frames(self):
        """Sends them home, and says how many updates the worst served of them got."""
        self.stop()
        if self.popen.returncode:
            raise SystemExit(f"The onlookers failed:\n{self.log}")
        return int(self.log.split()[-1])


async def look(url, path, count):
    frames = {await open_page(url, path): 0 for _ in range(count)}

    async def listen(socket):
        while True:
            await socket.recv(decode=False)
            frames[socket] += 1

    listening = asyncio.gather(*map(listen, frames))
    asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, listening.cancel)
    await asyncio.sleep(1)
    greeted = dict(frames)
    print(READY)
    try:
        await listening
    except asyncio.CancelledError:
        print(min(frames[socket] - greeted[socket] for socket in frames))


def give_way():
    os.nice(19)
    if hasattr(os, "SCHED_IDLE"):  # However nice, it would otherwise finish its time slice.
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


if __name__ == "__main__":
    give_way()
    asyncio.run(look(sys.argv[1], sys.argv[2], int(sys.argv[3])))
