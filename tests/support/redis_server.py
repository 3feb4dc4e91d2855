"""Real Redis servers on loopback, for tests and benchmarks."""

import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import redis
from redis.backoff import NoBackoff
from redis.retry import Retry

DURABLE = {"appendonly": "yes", "appendfsync": "always"}
SLOTS = 16384


def free_ports(count):
    with ExitStack() as stack:
        sockets = [
            stack.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)
        ]
        return [each.getsockname()[1] for each in sockets]


def wait_for(condition, what):
    deadline = time.monotonic() + 30
    while time.monotonic() < deadline:
        with suppress(redis.ConnectionError):
            if condition():
                return
        time.sleep(0.01)
    raise TimeoutError(f"Gave up waiting for {what}")


class RedisServer:
    """Settings are those of redis.conf, with `_` for `-`. By default nothing is saved."""

    def __init__(self, folder, port=None, **settings):
        self.folder = Path(folder)
        self.port = port or free_ports(1)[0]
        self.settings = {"bind": "127.0.0.1", "port": self.port, "save": ""} | settings
        password = settings.get("requirepass")
        self.url = f"redis://{f':{password}@' if password else ''}127.0.0.1:{self.port}"
        self.client = redis.Redis.from_url(self.url, protocol=2, retry=Retry(NoBackoff(), 0))
        self.process = None

    def start(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        command = ["redis-server"]
        for name, value in self.settings.items():
            command += [f"--{name.replace('_', '-')}", str(value)]
        with (self.folder / "redis.log").open("a") as log:
            self.process = subprocess.Popen(command, cwd=self.folder, stdout=log, stderr=log)
        wait_for(self._answers, "redis-server")
        return self

    def _answers(self):
        if self.process.poll() is not None:
            raise RuntimeError((self.folder / "redis.log").read_text())
        return self.client.ping()

    def stop(self):
        self.process.terminate()
        self._reap()

    def kill(self):
        self.process.kill()
        self._reap()

    def _reap(self):
        self.process.wait()
        self.client.connection_pool.disconnect()

    def restart(self):
        """kill -9, then start again on the same port and folder."""
        self.kill()
        self.start()

    def flush(self):
        self.client.flushall()

    def cpu_seconds(self):
        used = self.client.info("cpu")
        return used["used_cpu_user"] + used["used_cpu_sys"]

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()


class RedisCluster:
    """Three primaries, a third of the slots each."""

    def __init__(self, folder, **settings):
        ports = free_ports(6)
        settings |= {"cluster_enabled": "yes"}
        self.nodes = [
            RedisServer(Path(folder) / str(port), port, cluster_port=bus, **settings)
            for port, bus in zip(ports[:3], ports[3:], strict=True)
        ]
        self.url = self.nodes[0].url

    def start(self):
        with ExitStack() as unless_formed:
            for index, node in enumerate(self.nodes):
                command = unless_formed.enter_context(node).client.execute_command
                first, last = SLOTS * index // 3, SLOTS * (index + 1) // 3 - 1
                command("CLUSTER", "ADDSLOTSRANGE", first, last)
                command("CLUSTER", "SET-CONFIG-EPOCH", index + 1)
                for peer in self.nodes[:index]:
                    bus = peer.settings["cluster_port"]
                    command("CLUSTER", "MEET", "127.0.0.1", peer.port, bus)
            self.wait_until_formed()
            unless_formed.pop_all()
        return self

    def wait_until_formed(self):
        def formed():
            reports = (node.client.execute_command("CLUSTER", "INFO") for node in self.nodes)
            return all(b"cluster_state:ok" in report for report in reports)

        wait_for(formed, "the cluster to form")

    def stop(self):
        for node in self.nodes:
            node.stop()

    def flush(self):
        for node in self.nodes:
            node.flush()

    def cpu_seconds(self):
        return sum(node.cpu_seconds() for node in self.nodes)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        for node in self.nodes:
            node.kill()
