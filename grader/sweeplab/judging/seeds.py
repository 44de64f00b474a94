"""The boards of a course's grading come from its secret."""

import hashlib
import hmac


def stage_seed(secret: str | None, stage_id: str) -> int | None:
    """Student code can see this number. It tells nothing of the secret or of another stage's."""
    if secret is None:
        return None
    mac = hmac.new(secret.encode(), stage_id.encode(), hashlib.sha256)
    return int.from_bytes(mac.digest()[:8], "big")
