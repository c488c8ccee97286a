# The scaled-out deployment. docs/deploying.md says what to put in .env beside this file.
name: septica

x-app: &app
  # Only `migrate` builds it: parallel builds of one name collide.
  image: septica-server
  pull_policy: never
  restart: unless-stopped
  stop_grace_period: 10s
  environment:
    DATABASE_URL: postgresql://septica:${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}@postgres/septica
    REDIS_URL: redis://redis:6379/0
    SEPTICA_SECRET_KEY: ${SEPTICA_SECRET_KEY:?set SEPTICA_SECRET_KEY in .env}
    SEPTICA_HTTPS: ${SEPTICA_HTTPS:-on}
  # Any other SEPTICA_ setting is taken from there as it is.
  env_file:
    - path: .env
      required: false
  depends_on:
    migrate:
      condition: service_completed_successfully
    redis:
      condition: service_healthy

# It fails when the process has made no progress for 10 s.
x-alive: &alive
  test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:9100/healthz', timeout=3)"]
  interval: 15s
  start_period: 60s

services:
  migrate:
    <<: *app
    build: .
    pull_policy: build
    command: septica migrate --no-input
    restart: "no"
    depends_on:
      postgres:
        condition: service_healthy

  web:
    <<: *app
    command: septica web --host 0.0.0.0 --port 8000 --processes ${WEB_PROCESSES:-auto} --metrics 0.0.0.0:9100
    scale: ${WEBS:-1}
    ports:
      # For a proxy on this host. With WEBS=4, give a range: WEB_PORTS=8000-8003.
      - "127.0.0.1:${WEB_PORTS:-8000}:8000"
    healthcheck:
      test: ["CMD", "python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/healthz', timeout=3)"]
      interval: 15s
      start_period: 20s

  worker:
    <<: *app
    # Each worker is also a sweeper, which saves the memory of a process.
    command: septica worker --sweep --metrics 0.0.0.0:9100
    scale: ${WORKERS:-1}
    healthcheck: *alive

  # Optional: `docker compose --profile sweeper up` adds a sweeper that shares its process with no search.
  sweeper:
    <<: *app
    profiles: [sweeper]
    command: septica sweep --metrics 0.0.0.0:9100
    healthcheck: *alive

  postgres:
    image: postgres:15.20
    # Five connections for each web process, and `auto` starts one a core.
    command: ["postgres", "-c", "max_connections=500"]
    restart: unless-stopped
    environment:
      POSTGRES_USER: septica
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP: during its first start the image runs a passing server on the Unix socket alone.
      test: ["CMD", "pg_isready", "--host", "127.0.0.1", "--username", "septica"]
      interval: 5s
      start_period: 30s

  redis:
    image: redis:7.2.11
    restart: unless-stopped
    # Nothing in Redis needs to survive, so it has no volume.
    command: ["redis-server", "--save", "", "--appendonly", "no"]
    healthcheck:
      test: ["CMD", "redis-cli", "ping"]
      interval: 5s

volumes:
  postgres:
