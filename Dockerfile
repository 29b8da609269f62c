FROM python:3.11-slim AS build
RUN pip install --no-cache-dir uv
ENV UV_COMPILE_BYTECODE=1 UV_LINK_MODE=copy UV_PYTHON_DOWNLOADS=never UV_PROJECT_ENVIRONMENT=/app
WORKDIR /src
# Dependencies first, so that a change to the source reuses this layer.
COPY pyproject.toml uv.lock ./
RUN uv sync --locked --no-dev --no-install-project
COPY README.md ./
COPY bot bot
COPY cogs cogs
RUN uv sync --locked --no-dev --no-editable

FROM python:3.11-slim
RUN useradd --uid 10001 battleship && install -d -o battleship -m 700 /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DATABASE_PATH=/data/battleship.db
USER battleship
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s CMD ["battleship", "health"]
ENTRYPOINT ["battleship"]
CMD ["run"]
