"""A real server in a process of its own, which a test can kill and start again."""

import re
import subprocess
import sys
import time

import httpx2


class Server:
    def __init__(self, data, *arguments):
        self.data = data
        self.arguments = arguments
        self.port = 0
        self.start()

    def start(self):
        command = ["-m", "rasputitsa", "serve", "--port", str(self.port), "--data", str(self.data), *self.arguments]
        self.process = subprocess.Popen([sys.executable, *command], stdout=subprocess.PIPE, text=True)
        self.announcement = self.process.stdout.readline()
        self.port = int(re.search(r":(\d+)/", self.announcement)[1])
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.communicate()


def eventually(get, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := get()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


def client_for(server):
    return httpx2.Client(base_url=f"{server.url}/api/", timeout=30, trust_env=False)
