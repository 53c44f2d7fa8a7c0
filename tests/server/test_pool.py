import asyncio
import itertools
import math
import os
import socket
import time
from contextlib import aclosing

import psutil
import pytest

import fracas
from fracas.server.jobs.pool import Workers


def in_a_pool(work):
    async def run():
        pool = Workers(1)
        try:
            await asyncio.wait_for(work(pool), 60)
        finally:
            pool.close()

    asyncio.run(run())


def test_one_worker_serves_results_refusals_faults_and_progress():
    async def work(pool):
        worker = await pool.run(os.getpid)
        with pytest.raises(fracas.FracasError, match="Line 1"):
            await pool.run(fracas.loads, "=")
        assert [item async for item in pool.stream(iter, [1, 2])] == [1, 2]
        assert await pool.run(os.getpid) == worker != os.getpid()
        with pytest.raises(ValueError, match=r"math domain|nonnegative"):
            await pool.run(math.sqrt, -1)

    in_a_pool(work)


def test_a_job_that_nobody_wants_is_stopped():
    async def until_gone(worker):
        while psutil.pid_exists(worker):
            await asyncio.sleep(0.01)

    async def work(pool):
        worker = await pool.run(os.getpid)
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(pool.run(time.sleep, 600), 0.05)
        await until_gone(worker)
        worker = await pool.run(os.getpid)
        async with aclosing(pool.stream(itertools.count)) as endless:
            assert await anext(endless) == 0
        await until_gone(worker)

    in_a_pool(work)


def test_slow_work_stops_when_its_caller_or_its_server_goes_away(own_club):
    def ask_for_chances():
        """Returns the connection, and the worker that is busy for it."""
        line = socket.create_connection(("127.0.0.1", club.port))
        head = f"Host: localhost\r\nAuthorization: Bearer {table.referee.token}"
        line.sendall(f"GET /api/tables/{table.id}/chances HTTP/1.1\r\n{head}\r\n\r\n".encode())
        wait_until(workers)
        return line, workers()[0]

    def workers():
        return [one for one in server.children() if "--multiprocessing-fork" in one.cmdline()]

    club = own_club()
    table, server = club.open(example="traveller/party"), psutil.Process(club.process.pid)
    line, worker = ask_for_chances()
    line.close()
    wait_until(lambda: not worker.is_running())
    line, worker = ask_for_chances()
    with line:
        # The worker shares the server's output, so this returns only once both are gone.
        assert "Traceback" not in club.stop(kill=True)


def wait_until(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_one_callers_jobs_leave_room_for_anothers():
    async def run():
        pool = Workers(2)
        greedy = [asyncio.create_task(pool.turn_of("one")(time.sleep, 600)) for _ in range(3)]
        try:
            await asyncio.sleep(0)
            return await asyncio.wait_for(pool.turn_of("another")(math.sqrt, 9), 60)
        finally:
            for job in greedy:
                job.cancel()
            await asyncio.wait(greedy)
            pool.close()

    assert asyncio.run(run()) == 3
