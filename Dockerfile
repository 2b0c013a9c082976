# docker build -t brickfall . && docker run -p 3000:3000 -v brickfall:/data brickfall
# Stop it with `docker stop -t 150`, which gives live rounds their time to finish.

FROM rust:1-bookworm AS build
RUN rustup target add wasm32-unknown-unknown
WORKDIR /src
COPY . .
RUN cargo build --release --locked -p brickfall

FROM debian:bookworm-slim
RUN useradd --system --uid 10001 brickfall && install -d -o brickfall /data
COPY --from=build /src/target/release/brickfall /usr/local/bin/
COPY LICENSE-APACHE LICENSE-MIT /usr/share/doc/brickfall/
USER 10001
WORKDIR /data
VOLUME /data
ENV BRICKFALL_ADDR=0.0.0.0:3000
EXPOSE 3000
ENTRYPOINT ["brickfall"]
