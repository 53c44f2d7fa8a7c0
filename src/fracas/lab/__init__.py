"""Simulation, statistics, exact odds and reports."""
