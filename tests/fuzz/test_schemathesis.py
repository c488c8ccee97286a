"""A short, seeded run. The seed fixes the generated input; the server's deals stay random."""

from tests.fuzz.run import fuzz
from tests.support.contract import document


def test_no_request_gets_a_crash_or_an_answer_outside_the_document(tmp_path):
    outcome = fuzz(tmp_path, "--seed", 1, "--max-examples", 8)

    assert outcome.passed, "see Schemathesis's report in the captured output"
    assert outcome.crashes == []
    answers = outcome.answers()
    names = [each["operationId"] for methods in document()["paths"].values() for each in methods.values()]
    assert [name for name in names if not any(status < 300 for status in answers[name])] == []
    assert answers["make_move"][200] >= 3, "too few moves were accepted"
    assert answers["stream_events"][200]
    assert any(statuses[200] for statuses in outcome.answers("stateful").values()), "no link was followed"
