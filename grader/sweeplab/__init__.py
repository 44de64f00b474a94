"""Grade Sweeplab submissions."""
