"""Short, seeded runs. The seed fixes the generated input; the server's deals stay random."""

from tests.fuzz.run import fuzz
from tests.support.contract import document


def clean_run(folder, *options):
    outcome = fuzz(folder, "--seed", 1, *options)
    assert outcome.passed, "see Schemathesis's report in the captured output"
    assert outcome.crashes == []
    return outcome.answers()


def test_no_request_gets_a_crash_or_an_answer_outside_the_document(tmp_path):
    answers = clean_run(tmp_path, "--max-examples", 6)

    names = {each["operationId"] for methods in document()["paths"].values() for each in methods.values()}
    assert names <= set(answers)
    for name in (
        "make_move",
        "get_events",
        "stream_events",
        "get_record",
        "replay_record",
        "rule_on_pairing",
    ):
        assert answers[name][200], f"{name} never succeeded"
    assert answers["end_app_match"][200]
    assert all(answers[name][201] for name in ("create_app_match", "create_app_link", "open_link"))
    assert answers["block_player"][204]
    assert answers["report_player"][201]


def test_the_documents_links_alone_lead_to_accepted_moves(tmp_path):
    play = "^(create_match|start_match|get_match|make_move)$"
    only_links = ["--phases", "stateful", "--mode", "positive", "--include-operation-id-regex", play]
    assert clean_run(tmp_path, *only_links, "--max-examples", 8)["make_move"][200]
