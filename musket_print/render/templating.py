"""Runs a project's Jinja templates in a sandbox, and reports their mistakes as problems."""

import marshal
import re
import sys
import traceback
from collections.abc import Callable, MutableMapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

from jinja2 import (
    BaseLoader,
    Environment,
    StrictUndefined,
    Template,
    TemplateNotFound,
    TemplateSyntaxError,
    UndefinedError,
)
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from musket_print.deck.problems import DeckError, Place, error
from musket_print.deck.project import Project, shown
from musket_print.deck.text_file import read_text
from musket_print.i18n import _
from musket_print.storage.cache import cached, code_digest


class _ProjectLoader(BaseLoader):
    def __init__(self, project: Project, has_finalize: bool) -> None:
        self.project, self._has_finalize = project, has_finalize
        self.loaded: set[str] = set()

    def get_source(self, environment: Environment, template: str) -> tuple[str, str, None]:
        path = self.project.template(template)
        if path is None:
            raise TemplateNotFound(template)
        self.loaded.add(str(path))
        return read_text(path), str(path), None

    def load(
        self, environment: Environment, name: str, globals: MutableMapping[str, Any] | None = None
    ) -> Template:
        """The compiled code is cached: compiling takes longer than running."""
        source, path, _is_current = self.get_source(environment, name)
        compiler = sys.version, version("jinja2"), code_digest("render")
        code = cached(
            "templates",
            repr((source, name, path, self._has_finalize, compiler)).encode(),
            lambda: marshal.dumps(environment.compile(source, name, path)),
        )
        return Template.from_code(environment, marshal.loads(code), globals or {})


class _Sandbox(ImmutableSandboxedEnvironment):
    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        # A path's methods would reach any file on the machine.
        reaches_files = isinstance(obj, Path | Project) or isinstance(value, Path | Project)
        return not reaches_files and super().is_safe_attribute(obj, attr, value)


def render_template(
    project: Project,
    name: str,
    context: dict[str, Any],
    finalize: Callable[[object], Markup] | None = None,
) -> str:
    """templates/<name>, with each value escaped as HTML, or else by `finalize`."""
    loader = _ProjectLoader(project, has_finalize=finalize is not None)
    sandbox = _Sandbox(
        loader=loader,
        undefined=StrictUndefined,
        autoescape=True,
        trim_blocks=True,
        lstrip_blocks=True,
        finalize=finalize,
    )
    try:
        return sandbox.get_template(name).render(context)
    except DeckError:
        raise
    except TemplateNotFound as missing:
        message = _("There is no template {name}.").format(name=missing.name)
        fix = _("Add it under templates/ in the project; a bundled one is a good start.")
        problem = error("missing-template", message, Place(f"templates/{missing.name}"), fix)
    # A template is a program of the user's: it can fail in any way.
    except Exception as failure:
        message = _("The template fails: {cause}.").format(cause=_cause(failure))
        fix = _("Mend this line, or remove the file to use the bundled template.")
        problem = error("broken-template", message, _place(failure, loader, name), fix)
    raise DeckError([problem])


def _cause(failure: Exception) -> str:
    """Jinja speaks English only, so its two commonest complaints are put in our words."""
    if isinstance(failure, UndefinedError) and (name := re.findall(r"'([^']*)'", str(failure))):
        return _('it uses "{name}", which does not exist').format(name=name[-1])
    if isinstance(failure, TemplateSyntaxError):
        return _("a tag is miswritten ({detail})").format(detail=str(failure.message).rstrip("."))
    return str(failure)


def _place(failure: Exception, loader: _ProjectLoader, name: str) -> Place:
    if isinstance(failure, TemplateSyntaxError) and failure.filename:
        return Place(shown(Path(failure.filename)), failure.lineno)
    for frame in reversed(traceback.extract_tb(failure.__traceback__)):
        if frame.filename in loader.loaded:
            return Place(shown(Path(frame.filename)), frame.lineno)
    return Place(f"templates/{name}")
