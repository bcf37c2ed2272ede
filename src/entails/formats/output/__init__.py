"""Writing results, so that an interrupted run damages nothing."""
