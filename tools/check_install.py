"""Installs Rasputitsa outside the checkout, from a built wheel and from a git URL, and plays each over HTTP.

    python tools/check_install.py

Needs git and the `build` package. The wheel holds the working tree; the git URL, the last commit.
"""

import json
import re
import subprocess
import sys
import time
import zipfile
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parents[1]
ACTIONS = 40
PATIENCE_SECONDS = 120
LINKS = re.compile(r"""(?:src=|href=)["']([\w./-]+\.(?:js|css|svg))["']|^(?:import|\}).*"([./][\w./-]+\.js)";""", re.M)
DIRECT = build_opener(ProxyHandler({}))


def build_wheel(folder: Path) -> Path:
    """`build` makes the wheel from the sdist, so a complete wheel shows that both are complete."""
    subprocess.run([sys.executable, "-m", "build", "--outdir", folder, ROOT], check=True, stdout=subprocess.DEVNULL)
    (wheel,) = folder.glob("*.whl")
    tracked = subprocess.check_output(["git", "ls-files"], cwd=ROOT / "src", text=True).splitlines()
    with zipfile.ZipFile(wheel) as archive:
        if missing := set(tracked) - set(archive.namelist()):
            sys.exit(f"The wheel lacks {', '.join(sorted(missing))}")
    return wheel


def fetch(url: str, body: object = None, token: str | None = None) -> str:
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    with DIRECT.open(Request(url, None if body is None else json.dumps(body).encode(), headers), timeout=30) as answer:
        return answer.read().decode()


def fetch_page(address: str) -> int:
    """The page and all that it links to or imports. Returns how many files that is."""
    urls = [address]
    for url in urls:
        urls += {urljoin(url, linked or imported) for linked, imported in LINKS.findall(fetch(url))} - set(urls)
    if not any(url.endswith(".js") for url in urls):
        sys.exit("The page loads no script")
    return len(urls)


def play(address: str) -> int:
    """Takes the side that moves second, so the bot has to play too. Returns how many actions were accepted."""
    setup = {"game": "slaughterhouse", "scenario": "campaign", "seats": {"axis": "greedy", "soviet": "human"}}
    made = json.loads(fetch(f"{address}api/games", setup))
    url, token = f"{address}api/games/{made['id']}", made["tokens"]["soviet"]
    random, taken, deadline = Random(0), 0, time.monotonic() + PATIENCE_SECONDS
    while taken < ACTIONS and (view := json.loads(fetch(f"{url}/view", token=token)))["to_act"]:
        if time.monotonic() > deadline:
            sys.exit("The bot does not move")
        if view["actions"]:
            fetch(f"{url}/actions", {"seq": view["seq"], "action": random.choice(view["actions"])}, token)
            taken += 1
        else:
            time.sleep(0.1)
    return taken


def check(source: str, folder: Path) -> None:
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    programs = folder / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([programs / "pip", "install", "-q", "--disable-pip-version-check", source], cwd=folder, check=True)
    command = [programs / "rasputitsa", "serve", "--port", "0", "--data", folder / "data"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, text=True) as server:
        try:
            announced = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
            if announced is None:
                sys.exit("The server did not print its address")
            print(f"{source}: served {fetch_page(announced[0])} files and took {play(announced[0])} actions")
        finally:
            server.terminate()


def main() -> None:
    with TemporaryDirectory() as name:
        folder = Path(name)
        check(str(build_wheel(folder / "dist")), folder / "from-wheel")
        check(f"git+{ROOT.as_uri()}", folder / "from-git")


if __name__ == "__main__":
    main()
