groups:
  - name: turnstate
    rules:
      - alert: TurnstateDown
        expr: absent(up{job="turnstate"} == 1)
        for: 1m
        labels: {severity: page}
        annotations: {summary: No replica answers. Read the last line of a replica's log.}

      - alert: TurnstateReplicaDown
        expr: up{job="turnstate"} == 0
        for: 5m
        labels: {severity: warning}
        annotations: {summary: "{{ $labels.instance }} does not answer."}

      - alert: TurnstateStoreDown
        expr: turnstate_store_up == 0
        for: 1m
        labels: {severity: page}
        annotations: {summary: "{{ $labels.instance }} cannot reach the store."}

      - alert: TurnstateErrors
        expr: |
          sum(rate(turnstate_request_seconds_count{route=~"/v1/.*", status=~"5.."}[5m]))
            / sum(rate(turnstate_request_seconds_count{route=~"/v1/.*"}[5m])) > 0.02
        for: 5m
        labels: {severity: page}
        annotations: {summary: Over 2% of API requests fail. Look for errors in the log and for a full store.}

      - alert: TurnstateOverloaded
        expr: sum(rate(turnstate_turns_total{outcome="overloaded"}[5m])) / sum(rate(turnstate_turns_total[5m])) > 0.01
        for: 5m
        labels: {severity: page}
        annotations: {summary: Over 1% of turns get 429. Add replicas.}

      - alert: TurnstateSlowTurns
        expr: |
          histogram_quantile(0.95, sum by (le) (
            rate(turnstate_request_seconds_bucket{route="/v1/sessions/{id}/turns", method="POST", status="200"}[5m]))) > 1
        for: 10m
        labels: {severity: warning}
        annotations: {summary: "Over 5% of turns take more than a second. Compare queue, inference and store time."}

      - alert: TurnstateTruncation
        expr: sum(rate(turnstate_truncated_turns_total[15m])) / sum(rate(turnstate_batch_size_sum[15m])) > 0.05
        for: 15m
        labels: {severity: warning}
        annotations: {summary: Over 5% of turns are cut to fit the model. Send shorter system prompts.}

      - alert: TurnstateMixedModels
        expr: |
          count by (model) (count by (model, digest) (turnstate_model_info))
            > min by (model) (count by (model, instance) (turnstate_model_info))
        for: 30m
        labels: {severity: warning}
        annotations: {summary: "Replicas hold different versions of {{ $labels.model }}, so some turns get 409."}
