"""Running the binary, and calling its server."""

import json
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import IO, Any


@dataclass(frozen=True)
class Running:
    pid: int
    output: IO[str]

    def wait_for(self, text: str) -> str:
        """The next line of output that holds `text`."""
        for line in self.output:
            if text in line:
                return line
        raise RuntimeError(f"the program ended without printing {text!r}")

    def resident_mb(self) -> float:
        """The peak on Linux, and the current size elsewhere."""
        status = Path(f"/proc/{self.pid}/status")
        if status.exists():
            kibibytes = status.read_text().split("VmHWM:")[1].split()[0]
        else:
            kibibytes = subprocess.check_output(["ps", "-orss=", f"-p{self.pid}"], text=True)
        return int(kibibytes) * 1024 / 1e6


@dataclass(frozen=True)
class Server:
    process: Running
    connection: HTTPConnection

    def call(self, path: str, body: object = None, token: str = "") -> Any:
        """Posts `body` if there is one, and otherwise gets. A refusal is an error."""
        method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
        self.connection.request(method, path, content, {"Authorization": f"Bearer {token}"})
        response = self.connection.getresponse()
        answer = json.load(response)
        if response.status >= 300:
            raise RuntimeError(f"{path}: {answer}")
        return answer

    def quit(self, owner_secret: str) -> None:
        """Stops the server cleanly, and waits for its end."""
        self.connection.close()
        headers = {"Authorization": f"Bearer {owner_secret}"}
        self.connection.request("POST", "/api/quit", b"", headers)
        self.connection.getresponse().read()
        self.process.output.read()


@dataclass(frozen=True)
class Program:
    binary: Path
    folder: Path

    @contextmanager
    def start(self, *arguments: str) -> Iterator[Running]:
        with subprocess.Popen(
            [self.binary, *arguments],
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            encoding="utf-8",
        ) as process:
            assert process.stdout
            try:
                yield Running(process.pid, process.stdout)
            finally:
                process.kill()

    def output(self, *arguments: str) -> str:
        command = [str(self.binary), *arguments]
        return subprocess.check_output(command, cwd=self.folder, encoding="utf-8")

    @contextmanager
    def serve(self, *more: str, data_dir: str = "") -> Iterator[Server]:
        """A server on loopback, once it has answered. By default its data folder is empty."""
        data_dir = data_dir or tempfile.mkdtemp(dir=self.folder)
        options = ["--listen", "127.0.0.1:0", "--no-open", "--words", "ru", "--seed", "1"]
        with self.start("serve", "--data-dir", data_dir, *options, *more) as process:
            address = process.wait_for("http://").split("http://")[1].strip()
            with closing(HTTPConnection(address, timeout=30)) as connection:
                server = Server(process, connection)
                server.call("/api/health")
                yield server
