import json
import logging
import sys

from septica_server.logs import JsonFormatter


def test_a_crash_is_one_line_without_the_secrets_that_its_message_quotes():
    try:
        raise ValueError('row ("hands":[["10D","KH"]])\nsep_' + "a" * 43 + " tkt_" + "b-." * 20 + " \ud800")
    except ValueError:
        record = logging.LogRecord("games", logging.ERROR, "", 0, "%s", ("forged\nline 7S",), sys.exc_info())
    line = JsonFormatter().format(record)
    assert "\n" not in line
    assert json.loads(line)["message"] == "forged\nline [hidden]"
    assert json.loads(line)["exception"].endswith('[["[hidden]","[hidden]"]])\n[hidden] [hidden] \\ud800')
