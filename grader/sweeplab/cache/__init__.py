"""Work kept on disk under a hash of all that went into it. Nothing there is taken on trust."""

from sweeplab.cache.built import BuiltFolder
from sweeplab.cache.folder import cache_folder, claim, digest, writing_to
from sweeplab.cache.store import Store

__all__ = ["BuiltFolder", "Store", "cache_folder", "claim", "digest", "writing_to"]
