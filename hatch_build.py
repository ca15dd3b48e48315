"""The build step that makes the first launch quick. See "Starting quickly" in the docs."""

import compileall
import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class IndexTheBank(BuildHookInterface):
    def initialize(self, version, build_data):
        sys.path.insert(0, self.root)
        from quizapp.bank.digesting import INDEX, write_index

        if version == "editable":
            write_index(INDEX)
            # An installer compiles only what it copies, and this install copies nothing.
            compileall.compile_dir(Path(self.root, "quizapp"), quiet=1)
        else:
            self._scratch = tempfile.TemporaryDirectory()
            index = Path(self._scratch.name, INDEX.name)
            write_index(index)
            build_data["force_include"][str(index)] = f"quizapp/bank/{INDEX.name}"
