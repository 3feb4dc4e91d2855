"""An event loop on which waiting takes no time, and a run depends on nothing but its seed."""

import asyncio
from contextvars import ContextVar
from selectors import SelectSelector

# The list that collects the tasks of the process that is running, so that it can be killed.
PROCESS = ContextVar("process", default=None)


class _Leap(SelectSelector):
    time = 1000.0

    def select(self, timeout=None):
        assert timeout is not None, "Every task waits for another"
        self.time += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._leap = _Leap()
        super().__init__(self._leap)

    def time(self):
        return self._leap.time

    def create_task(self, coroutine, **options):
        task = super().create_task(coroutine, **options)
        if (tasks := PROCESS.get()) is not None:
            tasks.append(task)
        return task

    def run_in_executor(self, executor, function, *arguments):
        done = self.create_future()
        try:
            done.set_result(function(*arguments))
        except Exception as error:
            done.set_exception(error)
        return done


def run(coroutine):
    with asyncio.Runner(loop_factory=VirtualLoop) as runner:
        return runner.run(coroutine)
