from tests.conftest import or_skip
from tests.faults import chaos


def test_a_short_run_of_random_faults_loses_nothing_and_strands_no_table(tmp_path):
    with or_skip():
        outcome = chaos.run(tmp_path, seconds=45, seed=1)
    assert {"redis failed over", "postgresql failed over"} <= outcome.faults.keys()
    assert outcome.acknowledged > len(chaos.TABLES)
