# The command line, `serve` and the parts of a fleet, without the desktop app. See docs/cluster.md and docs/serve.md.
ARG BASE=node:24-bookworm-slim

FROM ${BASE} AS build
WORKDIR /source
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts --no-audit --no-fund
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts --no-audit --no-fund

FROM ${BASE}
# The programs that open disk images and archives, YARA, and an init process that passes signals on.
RUN apt-get update \
  && apt-get install --yes --no-install-recommends sleuthkit qemu-utils 7zip xz-utils bzip2 zstd yara tini \
  && rm -rf /var/lib/apt/lists/*
WORKDIR /opt/probative
COPY --from=build /source/package.json /source/LICENSE ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/out out
COPY --from=build /source/playbooks playbooks
COPY --from=build /source/resources resources
RUN ln -s /opt/probative/out/main/cli.js /usr/local/bin/probative
WORKDIR /tmp
# A number, so that Kubernetes can tell that it is not root.
USER 1000:1000
ENTRYPOINT ["tini", "--", "probative"]
CMD ["--help"]
