"""PNG, GIF and PDF. Sizes are chosen to be read on a phone."""
