# `probative serve` on a shared analysis machine. See docs/serve.md.
name: probative

services:
  serve:
    build: ..
    image: probative:local
    pull_policy: build
    command:
      - --memory=3072
      - serve
      - --port=${PROBATIVE_PORT:-7413}
      - --evidence=${PROBATIVE_EVIDENCE:?name the evidence folder by its whole path}
      - --cases=${PROBATIVE_CASES:?name the cases folder by its whole path}
      - --metrics
    # The server binds to 127.0.0.1, and this makes that the machine's own loopback. No port is published.
    network_mode: host
    user: ${PROBATIVE_USER:-1000:1000}
    # Each folder keeps its path, so a case names its evidence as the command line on this machine would.
    volumes:
      - type: bind
        source: ${PROBATIVE_EVIDENCE}
        target: ${PROBATIVE_EVIDENCE}
        read_only: true
        bind: { create_host_path: false }
      - type: bind
        source: ${PROBATIVE_CASES}
        target: ${PROBATIVE_CASES}
        bind: { create_host_path: false }
      # On disk, since a replay unpacks the evidence again here.
      - type: volume
        target: /tmp
    read_only: true
    cap_drop: [ALL]
    security_opt: [no-new-privileges:true]
    # A third more than --memory, which is a plan and not a cap.
    mem_limit: 4g
    restart: unless-stopped
    stop_grace_period: 1m
    # The log holds the token, so it stays on this machine whatever the engine's default driver is.
    logging: { driver: local }
    healthcheck:
      test:
        - CMD
        - node
        - --eval
        - "fetch('http://127.0.0.1:${PROBATIVE_PORT:-7413}/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"
      interval: 30s
      timeout: 20s
      start_period: 30s
      retries: 3
