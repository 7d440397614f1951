# promtool test rules deploy/prometheus/alerts.test.yml
rule_files: [alerts.yml]
evaluation_interval: 1m

tests:
  - name: the last replica vanishes
    interval: 1m
    input_series:
      - series: 'up{job="turnstate", instance="a"}'
        values: 1x5 stale
    alert_rule_test:
      - {alertname: TurnstateDown, eval_time: 5m, exp_alerts: []}
      - alertname: TurnstateDown
        eval_time: 8m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "No replica answers. Read the last line of a replica's log."}

  - name: one of two replicas stops answering
    interval: 1m
    input_series:
      - series: 'up{job="turnstate", instance="a"}'
        values: 1x20
      - series: 'up{job="turnstate", instance="b"}'
        values: 1x5 0x15
    alert_rule_test:
      - {alertname: TurnstateReplicaDown, eval_time: 9m, exp_alerts: []}
      - alertname: TurnstateReplicaDown
        eval_time: 12m
        exp_alerts:
          - exp_labels: {severity: warning, job: turnstate, instance: b}
            exp_annotations: {summary: "b does not answer."}

  - name: the store blinks, and then goes
    interval: 1m
    input_series:
      - series: 'turnstate_store_up{instance="a"}'
        values: 1 0 1 1 0 0 0
    alert_rule_test:
      - {alertname: TurnstateStoreDown, eval_time: 1m, exp_alerts: []}
      - alertname: TurnstateStoreDown
        eval_time: 6m
        exp_alerts:
          - exp_labels: {severity: page, instance: a}
            exp_annotations: {summary: "a cannot reach the store."}

  - name: failed probes do not count, and failed API requests do
    interval: 1m
    input_series:
      - series: 'turnstate_request_seconds_count{route="/v1/track", status="200"}'
        values: 0+100x40
      - series: 'turnstate_request_seconds_count{route="/readyz", status="503"}'
        values: 0+100x40
      - series: 'turnstate_request_seconds_count{route="/v1/track", status="500"}'
        values: 0+1x20 30+10x19
    alert_rule_test:
      - {alertname: TurnstateErrors, eval_time: 20m, exp_alerts: []}
      - alertname: TurnstateErrors
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "Over 2% of API requests fail. Look for errors in the log and for a full store."}

  - name: refusals grow from 0.5% to 9%
    interval: 1m
    input_series:
      - series: 'turnstate_turns_total{outcome="changed"}'
        values: 0+200x40
      - series: 'turnstate_turns_total{outcome="overloaded"}'
        values: 0+1x20 40+20x19
    alert_rule_test:
      - {alertname: TurnstateOverloaded, eval_time: 20m, exp_alerts: []}
      - alertname: TurnstateOverloaded
        eval_time: 35m
        exp_alerts:
          - exp_labels: {severity: page}
            exp_annotations: {summary: "Over 1% of turns get 429. Add replicas."}

  - name: turns slow down
    interval: 1m
    input_series:
      - series: 'turnstate_request_seconds_bucket{route="/v1/sessions/{id}/turns", method="POST", status="200", le="1"}'
        values: 0+100x20 2050+50x19
      - series: 'turnstate_request_seconds_bucket{route="/v1/sessions/{id}/turns", method="POST", status="200", le="2.5"}'
        values: 0+100x40
      - series: 'turnstate_request_seconds_bucket{route="/v1/sessions/{id}/turns", method="POST", status="200", le="+Inf"}'
        values: 0+100x40
    alert_rule_test:
      - {alertname: TurnstateSlowTurns, eval_time: 20m, exp_alerts: []}
      - alertname: TurnstateSlowTurns
        eval_time: 38m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Over 5% of turns take more than a second. Compare queue, inference and store time."}

  - name: truncation grows from 1% to 20%
    interval: 1m
    input_series:
      - series: 'turnstate_batch_size_sum{model="m"}'
        values: 0+100x70
      - series: 'turnstate_truncated_turns_total{model="m"}'
        values: 0+1x35 55+20x34
    alert_rule_test:
      - {alertname: TurnstateTruncation, eval_time: 35m, exp_alerts: []}
      - alertname: TurnstateTruncation
        eval_time: 65m
        exp_alerts:
          - exp_labels: {severity: warning}
            exp_annotations: {summary: "Over 5% of turns are cut to fit the model. Send shorter system prompts."}

  - name: both replicas hold two versions, and then one drops the old
    interval: 1m
    input_series:
      - series: 'turnstate_model_info{instance="a", model="m", digest="old"}'
        values: 1x80
      - series: 'turnstate_model_info{instance="a", model="m", digest="new"}'
        values: 1x80
      - series: 'turnstate_model_info{instance="b", model="m", digest="old"}'
        values: 1x35 stale
      - series: 'turnstate_model_info{instance="b", model="m", digest="new"}'
        values: 1x80
    alert_rule_test:
      - {alertname: TurnstateMixedModels, eval_time: 35m, exp_alerts: []}
      - alertname: TurnstateMixedModels
        eval_time: 70m
        exp_alerts:
          - exp_labels: {severity: warning, model: m}
            exp_annotations: {summary: "Replicas hold different versions of m, so some turns get 409."}
