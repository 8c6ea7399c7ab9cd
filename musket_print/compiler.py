"""Compiles the modules that compiled.py lists: to C with mypyc, then with a C compiler.

    python -m musket_print.compiler [-O LEVEL]

compiles a checkout. `-O 0` is the quickest way to see whether a change still compiles.
"""

import argparse
import ast
import json
import os
import platform
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from importlib.machinery import EXTENSION_SUFFIXES
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from musket_print import compiled

MYPYC = ("mypy>=2.5,<2.6", "setuptools>=65")
ZIG = "ziglang>=0.15"
_FOR_TRAINING = ("babel", "platformdirs", "pyyaml")  # what reading and playing a deck imports
_ZIG_MACHINES = ("x86_64", "amd64", "arm64", "aarch64")  # it has no wheel for every machine
_MSVC = ["msvc"]  # stands for Visual Studio's compiler, which setuptools knows how to run
_FLAGS = (
    "-ffp-contract=off",  # or a fused multiply-add would round otherwise than Python does
    "-fvisibility=hidden",  # or gcc inlines no function of a shared library
    "-fwrapv",
    "-fno-math-errno",  # so that a square root is one instruction
    "-DNDEBUG",
    "-shared",
    "-w",
)
# With a profile. The engine's loops are short, so copies of them only fill the processor's cache.
# Its small functions look large to gcc, for all the error handling that mypyc gives them.
_PROFILE_FLAGS = (
    *("-fno-unroll-loops", "-fno-peel-loops", "-fno-tracer"),
    *("--param=max-inline-insns-auto=150", "--param=inline-unit-growth=100"),
    "--param=large-function-growth=400",
)
# Run in a folder with a copy of the sources. Libraries are unknown to it wherever it runs, since
# an install's build does not have them.
_GENERATE = """
import json, sys
from mypyc.build import mypycify
options = ["--config-file=", "--no-site-packages", "--ignore-missing-imports",
           "--follow-imports=silent"]
made = mypycify(options + sys.argv[2:], group_name=sys.argv[1], target_dir="c", debug_level="0")
keys = "name", "sources", "include_dirs", "extra_compile_args"
with open("extensions.json", "w") as file:
    json.dump([{key: getattr(each, key) for key in keys} for each in made], file)
"""
_RUN_MSVC = """
import json, os, setuptools, sys
made = [setuptools.Extension(**each) for each in json.load(open("extensions.json"))]
setuptools.setup(name="x", packages=[], ext_modules=made, script_args=["build_ext", "-b", "lib"])
for each in made:
    built = os.path.join("lib", *each.name.split(".")) + sys.argv[1]
    os.replace(built, os.path.join("binaries", each.name + sys.argv[1]))
"""
# Run in a folder with a record of its own, whose binaries count the branches that they take.
_TRAIN = """
import os, pathlib, sys
sys.path.insert(0, sys.argv[1])
from musket_print import compiled
compiled.FOLDER, os.environ["MUSKET_PRINT_CACHE"] = pathlib.Path.cwd(), "cache"
os.environ.pop(compiled.FORCE_SOURCE, None)
assert compiled.is_compiled(), compiled.status()
from musket_print.playtest.training import play_training_games
play_training_games()
"""
_TRY_LOADING = "import sys; sys.path.insert(0, '.'); __import__(sys.argv[1])"


class CompileError(Exception):
    pass


def requirements() -> list[str]:
    """What pip must install before `compile_into` can work on this machine."""
    if compiler := _system_compiler():
        return [*MYPYC, *_FOR_TRAINING] if _is_gcc(compiler) else [*MYPYC]
    can_use_zig = platform.machine().lower() in _ZIG_MACHINES and _headers().exists()
    return [*MYPYC, ZIG] if can_use_zig else [*MYPYC]


def compile_into(folder: Path, level: str = "3") -> str | None:
    """Leaves the binaries and their record there, or else the record of why it failed, returned."""
    modules = compiled.modules()
    record: dict[str, Any] = {"python": EXTENSION_SUFFIXES[0], "modules": modules}
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        work = Path(scratch)
        record["sources"] = _copy_sources(modules, work / compiled.PACKAGE.name)
        try:
            record["binaries"] = _build(record, work, folder, level)
        except (CompileError, OSError) as failure:
            record["failure"] = str(failure)
    draft = folder / f"{compiled.RECORD}.{os.getpid()}"
    draft.write_text(json.dumps(record, indent=1), encoding="utf-8")
    draft.replace(folder / compiled.RECORD)
    for old in folder.iterdir() if "binaries" in record else ():
        if old.is_dir() and old.name != record["binaries"]:
            shutil.rmtree(old, ignore_errors=True)  # Windows keeps those that are in use
    compiled.read_record.cache_clear()
    return record.get("failure")


def _copy_sources(modules: Sequence[str], copy: Path) -> dict[str, str]:
    """The digests of the modules and of all that they import, whose constants mypyc copies in."""
    digests: dict[str, str] = {}
    waiting = list(modules)
    while waiting:
        name = waiting.pop()
        if name not in digests:
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(compiled.PACKAGE / name, copy / name)
            digests[name] = compiled.digest(copy / name)
            waiting += _imported_files(copy / name)
    # Blank, since the package's own would lead mypy through every module.
    for folder in [copy, *filter(Path.is_dir, copy.rglob("*"))]:
        (folder / "__init__.py").touch()
    return dict(sorted(digests.items()))


def _imported_files(source: Path) -> Iterator[str]:
    try:
        tree = ast.parse(source.read_bytes())
    except SyntaxError:  # mypyc says where
        return
    for node in ast.walk(tree):
        names = []
        if isinstance(node, ast.Import):
            names = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module:
            names = [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]
        for package, *path in (name.split(".") for name in names):
            if package == compiled.PACKAGE.name and path:
                files = ("/".join(path) + ending for ending in (".py", "/__init__.py"))
                yield from (file for file in files if _exists_as_spelt(compiled.PACKAGE / file))


def _exists_as_spelt(file: Path) -> bool:
    """On Windows and macOS, `is_file` would take the class `Game` for game.py."""
    return file.is_file() and file.name in (each.name for each in file.parent.iterdir())


def _build(record: dict[str, Any], work: Path, folder: Path, level: str) -> str:
    """The name of the binaries' folder: a digest of their C, so that the same C is built once."""
    compiler = _system_compiler() or _zig()
    paths = [f"{compiled.PACKAGE.name}/{name}" for name in record["modules"]]
    _run([sys.executable, "-P", "-c", _GENERATE, compiled.GROUP, *paths], work)
    digest = sha256(repr((EXTENSION_SUFFIXES[0], _FLAGS, _PROFILE_FLAGS, level, compiler)).encode())
    for file in sorted((work / "c").rglob("*.[ch]")):
        digest.update(file.read_bytes())
    name = digest.hexdigest()[:16]
    extensions = json.loads((work / "extensions.json").read_bytes())
    if len(list((folder / name).glob("*"))) == len(extensions):
        return name
    (work / "binaries").mkdir()
    if compiler == _MSVC:
        _run([sys.executable, "-P", "-c", _RUN_MSVC, EXTENSION_SUFFIXES[0]], work)
    else:
        commands = {each["name"]: _c_command(compiler, level, each) for each in extensions}
        library = commands.pop(compiled.LIBRARY)
        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(lambda command: _run(command, work), commands.values()))
        if level == "0" or not _is_gcc(compiler) or not _build_with_profile(library, record, work):
            _run(library, work)
    # A binary that would crash the process must do so here, and not in every command.
    _run([sys.executable, "-P", "-c", _TRY_LOADING, compiled.LIBRARY], work / "binaries")
    shutil.copytree(work / "binaries", folder / name, dirs_exist_ok=True)
    return name


def _build_with_profile(command: list[str], record: dict[str, Any], work: Path) -> bool:
    """Twice, with training games between, which makes games a fifth faster. Whether it worked."""
    (work / compiled.RECORD).write_text(json.dumps(record | {"binaries": "binaries"}), "utf-8")
    command = [*command, "-O2", "-flto=auto"]  # on every core; -O3 adds nothing to a profile
    try:
        _run([*command, "-fprofile-generate"], work)
        _run([sys.executable, "-P", "-B", "-c", _TRAIN, str(compiled.PACKAGE.parent)], work)
        _run([*command, "-fprofile-use", *_PROFILE_FLAGS], work)
    except CompileError as failure:
        record["without_profile"] = str(failure)
    for counts in (work / "binaries").glob("*.gcda"):
        counts.unlink()
    return "without_profile" not in record


def _c_command(compiler: list[str], level: str, extension: dict[str, Any]) -> list[str]:
    folders = [*extension["include_dirs"], *map(sysconfig.get_path, ("include", "platinclude"))]
    python = "python{}{}".format(*sys.version_info)
    linking = {
        "darwin": ["-undefined", "dynamic_lookup"],
        "win32": [f"-L{Path(sys.base_prefix, 'libs')}", f"-l{python}", "-DMS_WIN64"],
    }.get(sys.platform, ["-fPIC", "-fno-plt", "-lm"])
    return [
        *compiler,
        f"-O{level}",
        *_FLAGS,
        *(f"-I{folder}" for folder in folders),
        *extension["sources"],
        *linking,
        *("-o", f"binaries/{extension['name']}{EXTENSION_SUFFIXES[0]}"),
    ]


def _headers() -> Path:
    return Path(sysconfig.get_path("include"), "Python.h")


def _system_compiler() -> list[str] | None:
    if sys.platform == "win32":
        installer = Path(
            os.environ.get("PROGRAMFILES(X86)", ""), "Microsoft Visual Studio/Installer"
        )
        tools = "Microsoft.VisualStudio.Component.VC.Tools.x86.x64"
        question = ["-products", "*", "-requires", tools, "-property", "installationPath"]
        return _MSVC if _output([str(installer / "vswhere.exe"), *question]) else None
    # Without Xcode's tools, a Mac's `cc` only opens a window that offers them.
    if sys.platform == "darwin" and not _output(["xcode-select", "-p"]):
        return None
    named = os.environ.get("CC")
    for command in [shlex.split(named)] if named else [["cc"], ["gcc"], ["clang"]]:
        if _output([*command, "-E", "-x", "c", "-include", "stdio.h", os.devnull]):
            return command
    return None


def _is_gcc(compiler: list[str]) -> bool:
    """On a Mac, `gcc` is clang."""
    macros = _output([*compiler, "-dM", "-E", "-x", "c", os.devnull])
    return "__GNUC__" in macros and "__clang__" not in macros


def _zig() -> list[str]:
    if not _headers().exists():
        raise CompileError(f"Python's C headers are missing: {_headers()}")
    if not find_spec("ziglang"):
        raise CompileError("No C compiler was found, and ziglang is not installed.")
    # Left alone, it would use instructions that only this machine's processor has.
    return [sys.executable, "-m", "ziglang", "cc", "-mcpu=baseline", "-s"]


def _output(command: list[str]) -> str:
    try:
        return _run(command, Path.cwd()).strip()
    except (CompileError, OSError):
        return ""


def _run(command: list[str], folder: Path) -> str:
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if result.returncode:
        said = (result.stdout + result.stderr).strip()
        raise CompileError(said[-20_000:] or f"{command[0]}: {result.returncode}")
    return result.stdout


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-O", dest="level", choices=list("0123"), default="3")
    sys.exit(compile_into(compiled.FOLDER, parser.parse_args().level))
