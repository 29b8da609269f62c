"""What must hold throughout a simulation."""
