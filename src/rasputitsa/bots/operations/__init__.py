"""The operational planner of the hex games. Each game describes a phase to it as a `Theatre`."""
