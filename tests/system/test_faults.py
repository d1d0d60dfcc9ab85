"""The short fault run. Its checks are in bench/faults; the long run adds the timings."""

import pytest

from bench.faults.run import SHORT, run_failover, run_faults

pytestmark = pytest.mark.timeout(240)


async def test_no_acknowledged_move_is_lost_or_applied_twice(tmp_path):
    audit = (await run_faults(tmp_path, SHORT, seed=1))["audit"]
    assert audit["lost"] == 0
    assert audit["moves acknowledged"] > 500 and audit["tournaments"] > 0


async def test_clients_converge_after_a_failover_that_loses_moves(tmp_path):
    observed = (await run_failover(tmp_path, SHORT, seed=1))["Sentinel failover"]
    assert observed["lost"] > 0 and observed["matches finished"] == SHORT.matches
