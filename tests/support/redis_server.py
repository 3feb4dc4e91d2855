"""Real Redis servers on loopback, for tests and benchmarks."""

import asyncio
import socket
import subprocess
import time
from contextlib import ExitStack, closing, suppress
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
        self.settings = {"bind": "127.0.0.1", "port": self.port, "save": ""}
        self.settings |= {"repl_diskless_sync_delay": 0} | settings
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

    def follow(self, primary):
        self.client.replicaof("127.0.0.1", primary.port)
        self.wait_until_in_step()

    def wait_until_in_step(self):
        def linked():
            return self.client.info("replication").get("master_link_status") == "up"

        wait_for(linked, "a replica to catch up")

    def promote(self):
        self.client.replicaof("NO", "ONE")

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

    def add_replicas(self):
        """One for each primary, in the same order."""
        primaries, ports = list(self.nodes), free_ports(6)
        for primary, port, bus in zip(primaries, ports[:3], ports[3:], strict=True):
            settings = primary.settings | {"port": port, "cluster_port": bus}
            self.nodes.append(RedisServer(primary.folder.with_name(str(port)), **settings).start())
            for peer in self.nodes[:-1]:
                meet = "MEET", "127.0.0.1", peer.port, peer.settings["cluster_port"]
                self.nodes[-1].client.execute_command("CLUSTER", *meet)
        wait_for(lambda: self._all_list(b" connected", 6) and self._all_list(b"master", 6), "peers")
        for primary, replica in zip(primaries, self.nodes[3:], strict=True):
            name = primary.client.execute_command("CLUSTER", "MYID")
            replica.client.execute_command("CLUSTER", "REPLICATE", name)
        for replica in self.nodes[3:]:
            replica.wait_until_in_step()
        wait_for(lambda: self._all_list(b"slave", 3), "every node to know the replicas")

    def _all_list(self, word, times):
        views = (node.client.execute_command("CLUSTER", "NODES") for node in self.nodes)
        return all(view.count(word) == times for view in views)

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


class MovingAddress:
    """Like a DNS name or a load balancer: only new connections go to a new `server`."""

    def __init__(self, server):
        self.server = server

    async def __aenter__(self):
        self._listener = await asyncio.start_server(self._connect, "127.0.0.1", 0)
        self.url = f"redis://127.0.0.1:{self._listener.sockets[0].getsockname()[1]}"
        return self

    async def __aexit__(self, *_):
        self._listener.close()

    async def _connect(self, reader, writer):
        await relay(reader, writer, self.server.port)


async def relay(reader, writer, port):
    """Join a client to a port on loopback, until either hangs up."""

    async def pipe(source, sink):
        with suppress(OSError), closing(sink):
            while data := await source.read(65536):
                sink.write(data)

    with suppress(OSError, asyncio.CancelledError), closing(writer):
        answers, questions = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(pipe(reader, questions), pipe(answers, writer))
