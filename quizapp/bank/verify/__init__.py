"""Checks keys against models and known values."""
