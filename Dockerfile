FROM python:3.14.8-slim-trixie

ENV PIP_NO_CACHE_DIR=1 PYTHONUNBUFFERED=1 NUMBA_CACHE_DIR=/home/septica/numba

COPY requirements/run.txt /src/run.txt
RUN pip install -r /src/run.txt

COPY pyproject.toml README.md /src/
COPY septica_server /src/septica_server
COPY games /src/games
COPY bots /src/bots
RUN pip install --no-deps /src && rm -r /src && useradd --create-home --uid 10001 septica

USER septica
WORKDIR /home/septica
# Compile the expert now, so that no turn has to wait for that.
RUN python -c "from bots.players import warm_up; warm_up()"

EXPOSE 8000
CMD ["septica", "serve", "--host", "0.0.0.0"]
