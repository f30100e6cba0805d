# Put POSTGRES_PASSWORD (letters and digits) in a file called .env, then: docker compose up -d
# The link that makes you the admin is in: docker compose logs bookdate
services:
  bookdate:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 30s
    ports:
      - '${PORT:-3000}:${PORT:-3000}'
    environment:
      PORT: ${PORT:-3000}
      DATABASE_URL: postgres://bookdate:${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}@postgres/bookdate
      BOOKDATE_URL: ${BOOKDATE_URL:-}
      BOOKDATE_ADMIN_TOKEN: ${BOOKDATE_ADMIN_TOKEN:-}
      BOOKDATE_SECRET: ${BOOKDATE_SECRET:-}
      BOOKDATE_LOG_LEVEL: ${BOOKDATE_LOG_LEVEL:-}
      BOOKDATE_OPENLIBRARY_URL: ${BOOKDATE_OPENLIBRARY_URL:-}
      BOOKDATE_GOODBOOKS_URL: ${BOOKDATE_GOODBOOKS_URL:-}
    volumes:
      - bookdate:/data
    depends_on:
      postgres:
        condition: service_healthy

  postgres:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: bookdate
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?Set POSTGRES_PASSWORD in .env}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      test: ['CMD', 'pg_isready', '-h', '127.0.0.1', '-U', 'bookdate']
      interval: 5s
      retries: 20

volumes:
  bookdate:
  postgres:
