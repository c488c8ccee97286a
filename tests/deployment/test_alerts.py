"""deploy/alerts.yml, run by Prometheus's own tool."""

import re
import subprocess

import yaml
from prometheus_client import REGISTRY

from tests.conftest import or_skip
from tests.support.processes import ROOT
from tests.support.stores import program

RULES = ROOT / "deploy/alerts.yml"
WELL = {
    'up{job="septica"}': "1x10",
    **{f'septica_healthy{{part="{part}"}}': "1x10" for part in ("database", "redis", "worker", "turns")},
    'septica_since_progress_seconds{part="worker"}': "1x10",
    'septica_outbox_age_seconds{kind="webhook"}': "30x10",
    'septica_pushes_total{service="apple",outcome="accepted"}': "0+5x10",
    'septica_pushes_total{service="apple",outcome="refused"}': "0+1x10",
    'septica_pushes_total{service="google",outcome="accepted"}': "0+500x10",
    "septica_paused_webhooks": "0x10",
    "septica_damaged_matches": "0x10",
    'septica_request_seconds_count{status="200"}': "0+50x10",
}
# A value of None takes the series away.
ILL = [
    (None, {}),
    (None, {'septica_healthy{part="database"}': "1x8 0 1"}),
    ("SepticaProcessDown", {'up{job="septica"}': "0x10"}),
    ("SepticaNoWebProcess", {name: None for name in WELL if name.startswith("septica_healthy")}),
    ("SepticaCannotStoreMoves", {'septica_healthy{part="database"}': "0x8 1 0"}),
    ("SepticaTurnsWaiting", {'septica_healthy{part="turns"}': "0x10"}),
    ("SepticaPartFailing", {'septica_healthy{part="redis"}': "0x10"}),
    ("SepticaPartFailing", {'septica_healthy{part="worker"}': "0x10"}),
    ("SepticaNoProgress", {'septica_since_progress_seconds{part="worker"}': "0+15x10"}),
    ("SepticaOutboxLate", {'septica_outbox_age_seconds{kind="webhook"}': "800+15x10"}),
    ("SepticaPushesRefused", {'septica_pushes_total{service="apple",outcome="accepted"}': "0x10"}),
    ("SepticaWebhookPaused", {"septica_paused_webhooks": "1x10"}),
    ("SepticaDamagedMatch", {"septica_damaged_matches": "1x10"}),
    ("SepticaRequestsCrash", {'septica_request_seconds_count{status="500"}': "0+1x10"}),
]


def case(alert, changes):
    firing = [{"labels": f'{{alertname="{alert}"}}', "value": 1}] if alert else []
    query = 'count by (alertname) (ALERTS{alertstate="firing"})'
    return {
        "interval": "15s",
        "input_series": [{"series": name, "values": each} for name, each in (WELL | changes).items() if each],
        "promql_expr_test": [{"expr": query, "eval_time": "150s", "exp_samples": firing}],
    }


def test_each_fault_fires_its_alert_and_no_other(tmp_path):
    assert {alert for alert, _ in ILL if alert} == set(re.findall(r"alert: (\w+)", RULES.read_text()))
    suite = {"rule_files": [str(RULES)], "evaluation_interval": "15s", "tests": [case(*each) for each in ILL]}
    (tmp_path / "suite.yml").write_text(yaml.safe_dump(suite))
    with or_skip():
        command = [program("promtool"), "test", "rules", tmp_path / "suite.yml"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def test_the_rules_use_metrics_that_exist():
    used = {re.sub("_(count|total)$", "", name) for name in re.findall(r"septica_\w+", RULES.read_text())}
    assert used <= {family.name for family in REGISTRY.collect()}
