"""Scores, computed from the same tracker that serves."""
