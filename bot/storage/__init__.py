"""All SQL. Each module looks after one group of tables."""
