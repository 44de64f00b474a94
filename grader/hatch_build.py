"""Puts the kit inside the wheel. An editable install reads it from the checkout instead."""

import importlib
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KitHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # Hatch takes each file once, and a starter is needed under two names: hence the copy.
        self._copy = tempfile.TemporaryDirectory()
        if version == "editable":
            return
        root = Path(self.root)
        sys.path.insert(0, str(root / "grader"))
        kit = importlib.import_module("sweeplab.kit").load_kit(root)
        for place, source in kit.files().items():
            target = Path(self._copy.name) / place
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(source, target)
        # Not among the kit's files, since the pages hold the answers. Only `handout` reads them.
        for part in ("en", "zh", "manual", "figures"):
            shutil.copytree(root / "docs" / part, Path(self._copy.name, "docs", part))
        build_data["force_include"][self._copy.name] = "sweeplab/kit_files"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._copy.cleanup()
