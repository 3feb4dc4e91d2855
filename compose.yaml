services:
  bot:
    build: .
    env_file: .env
    environment:
      REDIS_URL: redis://redis:6379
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
