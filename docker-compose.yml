# docker compose up --build                  the service on CPU, Redis, Prometheus and Grafana
# docker compose --profile gpu up --build    the same, and a second replica on a GPU
name: turnstate

x-replica: &replica
  environment:
    TURNSTATE_STORE: redis://redis:6379/0
    TURNSTATE_API_KEYS: ${TURNSTATE_API_KEYS:-}
    TURNSTATE_ADMIN_KEYS: ${TURNSTATE_ADMIN_KEYS:-}
  depends_on:
    redis:
      condition: service_healthy
  networks:
    default:
      aliases: [turnstate-replicas] # Prometheus finds every replica by this name
  init: true # as process 1, the service would ignore a SIGTERM that came while its models were loading
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  stop_grace_period: 70s # accepted turns have 60 s to finish
  restart: unless-stopped

services:
  turnstate:
    <<: *replica
    build: {context: ., target: cpu}
    ports: ["127.0.0.1:8000:8000"]

  turnstate-gpu:
    <<: *replica
    profiles: [gpu]
    build: {context: ., target: cuda}
    ports: ["127.0.0.1:8001:8000"]
    deploy:
      resources:
        reservations:
          devices:
            - {driver: nvidia, count: 1, capabilities: [gpu]}

  redis:
    image: redis:7.4-alpine
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes: ["redis:/data"]
    healthcheck:
      test: redis-cli ping | grep -q PONG # not just listening: it has loaded its data
      interval: 2s
      retries: 60
    restart: unless-stopped

  prometheus:
    image: prom/prometheus:v3.5.0
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    ports: ["127.0.0.1:9090:9090"]
    restart: unless-stopped

  grafana:
    image: grafana/grafana:12.1.1
    environment: # read-only for whoever reaches the port, and no account with a default password
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_ANONYMOUS_ORG_ROLE: Viewer
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/turnstate.json
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
    ports: ["127.0.0.1:3000:3000"]
    depends_on: [prometheus]
    restart: unless-stopped

volumes:
  redis:
  prometheus:
