"""Running an untrusted command under limits. It knows nothing of stages or scores."""
