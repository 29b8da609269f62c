services:
  battleship:
    build: .
    env_file: .env
    environment:
      # Overrides any path in .env, so that the games are always on the volume.
      DATABASE_PATH: /data/battleship.db
    volumes:
      - games:/data
    init: true
    restart: unless-stopped

volumes:
  games:
