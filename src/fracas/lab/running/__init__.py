"""Playing fights in bulk: batches, workers and the exact solver."""
