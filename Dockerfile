FROM node:24-bookworm-slim AS build
WORKDIR /app
COPY package.json package-lock.json .npmrc ./
RUN npm ci --ignore-scripts
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts && rm -rf .next/cache

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build --chown=node:node /app ./
RUN ln -s /app/bin/bookdate.js /usr/local/bin/bookdate && install -d -o node -g node /data
ENV BOOKDATE_HOST=0.0.0.0 BOOKDATE_DATA=/data
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --start-period=60s CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT ?? 3000}/api/health`).then((r) => process.exit(r.ok ? 0 : 1))"]
CMD ["bookdate", "serve"]
