"""Builds, fits and measures the CPU players."""
