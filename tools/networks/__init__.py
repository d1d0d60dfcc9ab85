"""What fits the CPU's networks and its model of opponents. README.md has the commands."""
