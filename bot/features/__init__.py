"""One folder a feature. docs/architecture.md has the roles within each."""
