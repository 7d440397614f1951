global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

# To be paged, name your Alertmanager:
# alerting:
#   alertmanagers:
#     - static_configs: [{targets: ["alertmanager:9093"]}]

scrape_configs:
  - job_name: turnstate # the alerts and the dashboard select on this name
    dns_sd_configs: # one target for each replica
      - {names: [turnstate-replicas], type: A, port: 8000, refresh_interval: 15s}
