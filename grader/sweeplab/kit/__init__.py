"""The stages, their reference and the machinery that checks them."""

# The wheel's build imports this before anything is installed, so it uses no other library.
from sweeplab.kit.contents import Kit
from sweeplab.kit.loading import load_kit
from sweeplab.kit.stage import Criterion, Stage

__all__ = ["Criterion", "Kit", "Stage", "load_kit"]
