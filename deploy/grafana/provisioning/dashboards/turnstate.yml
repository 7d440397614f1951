apiVersion: 1
providers:
  - name: turnstate
    type: file
    options: {path: /etc/grafana/dashboards}
