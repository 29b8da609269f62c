"""/party: three to eight players in one ocean."""
