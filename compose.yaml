services:
  bot:
    build: .
    env_file: .env
    environment:
      # Yours if .env sets one, even an empty one for SQLite; else the Redis below.
      REDIS_URL: ${REDIS_URL-redis://redis:6379}
      # Inside the container these hold, whatever .env says for a run outside it.
      WEBHOOK_LISTEN: 0.0.0.0:8080
      CACOCHYMES_DATA: /data
    # For a webhook, behind an HTTPS proxy on this machine:
    # ports: ["127.0.0.1:8080:8080"]
    volumes: [bot:/data]
    depends_on:
      redis: {condition: service_healthy}
    restart: unless-stopped
    stop_grace_period: 30s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  redis:
    image: redis:7
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction --save ""
    volumes: [redis:/data]
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s
      start_period: 1m
    restart: unless-stopped

volumes:
  bot:
  redis:
