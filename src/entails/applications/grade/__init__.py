"""Grading a student's answer."""
