FROM python:3.11-slim

COPY . /source
RUN pip install --no-cache-dir --constraint /source/constraints.txt /source \
    && useradd --uid 10001 cacochymes \
    && install --directory --owner cacochymes --mode 700 /data

USER cacochymes
WORKDIR /data
VOLUME /data
ENV CACOCHYMES_DATA=/data \
    CACOCHYMES_MONITOR_LISTEN=127.0.0.1:9090 \
    WEBHOOK_LISTEN=0.0.0.0:8080

HEALTHCHECK CMD ["python", "-c", "import os, urllib.request as web; web.build_opener(web.ProxyHandler({})).open(f'http://{os.environ[\"CACOCHYMES_MONITOR_LISTEN\"]}/health', timeout=5)"]
ENTRYPOINT ["cacochymes"]
CMD ["serve"]
