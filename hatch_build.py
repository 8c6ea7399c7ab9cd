"""The build hook: compiles the engine for a wheel or an editable install, if it can."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

sys.path.insert(0, str(Path(__file__).parent))
from musket_print import compiled, compiler


class CompileHook(BuildHookInterface[Any]):
    def dependencies(self) -> list[str]:
        needed = not compiled.source_is_forced() and compiled.status_on_disk() != "compiled"
        return compiler.requirements() if needed else []

    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if compiled.source_is_forced():
            return
        folder, failure = compiled.FOLDER, None
        if compiled.status_on_disk() != "compiled":
            if version != "editable":
                self._scratch = TemporaryDirectory()  # removed with the hook
                folder = Path(self._scratch.name)
            failure = compiler.compile_into(folder)
        if failure:
            self.app.display_warning(f"The engine will run interpreted:\n{failure}")
        if version != "editable":
            build_data["force_include"][str(folder)] = f"musket_print/{compiled.FOLDER.name}"
            build_data.update(pure_python=False, infer_tag=True)
