# Prometheus alert rules. They expect every process to be scraped in a job named septica.
groups:
  - name: septica
    rules:
      - alert: SepticaProcessDown
        expr: up{job="septica"} == 0
        for: 1m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} does not answer."}

      - alert: SepticaNoWebProcess
        expr: absent(septica_healthy)
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "No web process is reporting."}

      - alert: SepticaCannotStoreMoves
        # A full disk may take a small write now and then, so one good scrape does not end the alert.
        expr: min_over_time(septica_healthy{part="database"}[45s]) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "The database is down, locked, read-only or full. /healthz says which."}

      - alert: SepticaTurnsWaiting
        expr: min(septica_healthy{part="turns"}) == 0
        for: 1m
        labels: {severity: critical}
        annotations: {summary: "Matches are waiting for the server. The admin lists them as overdue."}

      - alert: SepticaPartFailing
        expr: min by (part) (septica_healthy{part=~"redis|worker|sweeper"}) == 0
        for: 1m
        labels: {severity: warning}
        annotations: {summary: "/healthz finds fault with: {{ $labels.part }}."}

      - alert: SepticaNoProgress
        expr: septica_since_progress_seconds > 30
        labels: {severity: warning}
        annotations: {summary: "The {{ $labels.part }} at {{ $labels.instance }} is stuck."}

      - alert: SepticaOutboxLate
        expr: septica_outbox_age_seconds > 900
        labels: {severity: warning}
        annotations: {summary: "A {{ $labels.kind }} has gone undelivered for 15 minutes."}

      - alert: SepticaPushesRefused
        # One broken subscription can be refused now and then, so refusals must outnumber accepted pushes.
        expr: >-
          sum by (service) (increase(septica_pushes_total{outcome="refused"}[1h]))
          > 2 + sum by (service) (increase(septica_pushes_total{outcome="accepted"}[1h]))
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.service }} refuses most pushes. The sweeper's log has its reason."}

      - alert: SepticaWebhookPaused
        expr: septica_paused_webhooks > 0
        labels: {severity: warning}
        annotations: {summary: "An app's webhook is paused. Resume it or remove its address in the admin."}

      - alert: SepticaDamagedMatch
        expr: septica_damaged_matches > 0
        labels: {severity: warning}
        annotations: {summary: "A match's log cannot be read. The admin lists it as damaged."}

      - alert: SepticaRequestsCrash
        expr: sum(increase(septica_request_seconds_count{status="500"}[5m])) > 0
        labels: {severity: warning}
        annotations: {summary: "Requests are failing with 500. The log has the cause."}
