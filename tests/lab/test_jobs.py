import json
import multiprocessing
import pickle
import threading
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from typer.testing import CliRunner

from fracas import lab
from fracas.cli.app import make_app
from fracas.lab.running import jobs
from fracas.lab.setups.setup import Setup
from fracas.lab.studies.simulation import in_full

DUEL = "traveller-dice/duel"
JOBS = {
    "sim": lambda **how: lab.sim(DUEL, seed=1, precision=0.07, **how),
    "compare": lambda **how: lab.compare(DUEL, rules={"combos": True}, fights=40, seed=1, **how),
    "sweep": lambda **how: lab.sweep(DUEL, {"knockouts": None}, fights=40, seed=1, **how),
    "balance": lambda **how: lab.balance(DUEL, 0.3, fights=40, seed=1, **how),
    "odds": lambda **how: lab.odds(DUEL, states=0, fights=40, seed=1, **how),
    "audit": lambda **how: lab.audit("broken-hearts/duel", fights=4, seed=1, **how),
}


def timeless(data):
    return {key: value for key, value in data.items() if key != "seconds"}


@pytest.fixture(scope="module")
def spawned():
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as pool:
        yield pool


@pytest.mark.parametrize("job", JOBS)
def test_spawned_workers_give_the_same_report(job, spawned):
    assert timeless(JOBS[job](executor=spawned).data()) == timeless(JOBS[job]().data())


def test_its_own_pool_gives_the_same_report_and_leaves_no_process(monkeypatch):
    monkeypatch.setattr(jobs, "_WORTH_A_POOL_SECONDS", -1)
    before, seen = set(multiprocessing.active_children()), set()
    report = JOBS["sim"](jobs=2, progress=lambda _: seen.update(multiprocessing.active_children()))
    assert seen - before
    assert set(multiprocessing.active_children()) == before
    assert timeless(report.data()) == timeless(JOBS["sim"]().data())


def test_a_dask_cluster_gives_the_same_report():
    distributed = pytest.importorskip("distributed")
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_port": 0}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster:
        asked = ["sim", DUEL, "--seed", "1", "--precision", "7%", "--json"]
        result = CliRunner().invoke(make_app(), [*asked, "--cluster", cluster.scheduler_address])
        assert cluster.scheduler.n_tasks > 0
    assert timeless(json.loads(result.stdout)) == timeless(JOBS["sim"]().data())


@pytest.mark.parametrize("threads", [0, 2])
def test_a_cancelled_job_reports_its_first_fights(threads):
    cancel = threading.Event()

    def enough(progress):
        if progress.fights > 30:
            cancel.set()

    with ThreadPoolExecutor(2) as pool:
        how = {"cancel": cancel, "progress": enough, "executor": pool if threads else None}
        stopped = lab.sim(DUEL, 10**8, seed=1, **how).data()
    assert not stopped["complete"]
    assert stopped["basis"].startswith("Stopped early")
    assert stopped["sections"] == lab.sim(DUEL, stopped["fights"], seed=1).data()["sections"]


@pytest.mark.parametrize("job", JOBS)
def test_a_job_cancelled_before_it_starts_says_so(job):
    cancel = threading.Event()
    cancel.set()
    with pytest.raises(lab.Stopped):
        JOBS[job](cancel=cancel)


@pytest.mark.parametrize("job", JOBS)
def test_a_job_cancelled_part_way_has_a_report_in_every_form(job):
    cancel = threading.Event()
    share = 0.2 if job == "audit" else 0
    report = JOBS[job](cancel=cancel, progress=lambda p: p.share > share and cancel.set())
    assert not report.complete
    assert "Stopped early" in report.text(200)
    assert "Stopped early" in report.csv()


@pytest.mark.parametrize("job", JOBS)
def test_progress_never_goes_back(job):
    shares = []
    JOBS[job](progress=lambda progress: shares.append(progress.share))
    assert shares == sorted(shares)
    assert 0 < shares[-1] <= 1


def test_what_is_kept_does_not_grow_with_the_fights():
    work = in_full(Setup("traveller/duel"), 1)
    assert len(pickle.dumps(work(0, 1200))) < 1.5 * len(pickle.dumps(work(0, 300)))
