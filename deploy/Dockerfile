# Build from the top of the repository: docker build -f deploy/Dockerfile .
FROM python:3.11-slim AS build
WORKDIR /src
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY engine engine
COPY server server
COPY clients clients
COPY seeds seeds
COPY cli cli
COPY rl rl
RUN python -m venv --without-pip /opt/koikoi
RUN python -m pip --python /opt/koikoi/bin/python install --constraint constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/koikoi /opt/koikoi
# The embedded store's folder, for running the image without Redis.
RUN install -d -o 10001 -g 10001 -m 700 /data
ENV PATH=/opt/koikoi/bin:$PATH KOIKOI_HOST=0.0.0.0 KOIKOI_PORT=8000 KOIKOI_DATA_DIR=/data
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=5s --start-period=30s CMD ["python", "-c", \
    "import http.client as h, os; c = h.HTTPConnection('127.0.0.1', int(os.environ['KOIKOI_PORT'])); \
    c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["koikoi"]
CMD ["serve"]
