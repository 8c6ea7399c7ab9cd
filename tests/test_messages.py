"""Every message has its Spanish, and the tool speaks the language that the user wants."""

import ctypes
import pickle
import plistlib
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from musket_print import i18n
from musket_print.cli.app import COMMANDS
from tests.messages import faults


def test_no_message_is_untranslated():
    assert "\n".join(map(str, faults())) == ""


def test_each_kind_of_fault_is_found(tmp_path):
    (tmp_path / "translations/es").mkdir(parents=True)
    (tmp_path / "translations/es/a.po").write_text(
        'msgid "Hi {name}"\nmsgstr "Hola {nombre}"\n\nmsgid "Gone"\nmsgstr "Ido"\n\n'
        'msgid "Blank"\nmsgstr ""\n\nmsgid "Fine"\nmsgstr "Bien"\n'
    )
    (tmp_path / "a.py").write_text(
        '_("Hi {name}"), _("Fine")\n_("Blank")\nngettext("{n} card", "{n} cards", 2)\n'
        'UsageError("No such thing.")\ndef f(x):\n    fix = f"Remove {x}."\n'
        '    error("a-code", _("Fine"), place, fix)\n'
    )
    assert [(fault.kind, fault.message) for fault in faults(tmp_path)] == [
        ("missing in es", "Blank"),
        ("missing in es", ("{n} card", "{n} cards")),
        ("not through gettext", "'No such thing.'"),
        ("not through gettext", "f'Remove {x}.'"),
        ("placeholders differ", "Hi {name}"),
        ("stale", "Gone"),
    ]


@pytest.fixture
def system(monkeypatch):
    """Sets the platform, and the only variables that name a language."""

    def become(platform, **variables):
        for name in ("MUSKET_PRINT_LANG", "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.delenv(name, raising=False)
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        monkeypatch.setattr(i18n, "sys", SimpleNamespace(platform=platform))
        i18n._windows_languages.cache_clear()
        i18n._macos_languages.cache_clear()

    return become


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({}, "en"),
        ({"LANG": "es_AR.UTF-8"}, "es"),
        ({"LANG": "es_ES", "LC_ALL": "C"}, "en"),
        ({"LANG": "ca_ES", "LANGUAGE": "ca:es:en"}, "es"),
        ({"LANG": "est"}, "en"),
        ({"LANG": "es_ES", "MUSKET_PRINT_LANG": "en"}, "en"),
        ({"LANG": "en_US", "MUSKET_PRINT_LANG": "ES "}, "es"),
    ],
)
def test_the_language_on_linux(system, variables, expected):
    system("linux", **variables)
    assert i18n.language() == expected


@pytest.mark.parametrize(
    ("identifier", "expected"), [(0x2C0A, "es"), (0x7C0A, "es"), (0x409, "en")]
)
def test_the_language_on_windows(system, monkeypatch, identifier, expected):
    system("win32")
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    assert i18n.language() == expected


def test_the_language_on_a_mac(system, tmp_path):
    system("darwin", HOME=str(tmp_path), USERPROFILE=str(tmp_path), LANG="en_US.UTF-8")
    settings = tmp_path / "Library/Preferences/.GlobalPreferences.plist"
    settings.parent.mkdir(parents=True)
    languages = {"AppleLanguages": ["gl-ES", "es-419", "en"]}
    settings.write_bytes(plistlib.dumps(languages, fmt=plistlib.FMT_BINARY))
    assert i18n.language() == "es"


def test_work_carries_its_language_elsewhere():
    with i18n.speaking("es"):
        work = pickle.loads(pickle.dumps(i18n.in_this_language(i18n.listed)))
    with ThreadPoolExecutor() as pool:
        assert pool.submit(work, "abc").result() == "a, b y c"
    assert i18n.listed("ab", "or") == "a or b"


def test_plurals_are_in_spanish():
    with i18n.speaking("es"):
        said = [i18n.ngettext("{count} warning", "{count} warnings", n) for n in (0, 1, 2, 10**6)]
    assert [each.split()[1] for each in said] == ["avisos", "aviso", "avisos", "avisos"]


def test_numbers_have_the_languages_separators():
    with i18n.speaking("es"):
        assert i18n.number(12345.67, 1) == "12.345,7"
    assert i18n.number(12345) == "12,345"


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_help_is_in_spanish(cli, monkeypatch, command):
    monkeypatch.setenv("MUSKET_PRINT_LANG", "es")
    result = cli(*command.split(), "--help")
    assert result.status == 0 and result.out.startswith("Uso: musket-print")
    assert {"the", "and", "Options:", "[default:", "Default:"}.isdisjoint(result.out.split())


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("biuld", "No existe la orden 'biuld'. ¿Quisiste decir 'build'?"),
        ("zzz", "No existe la orden 'zzz'."),
        ("build --gmes 1", "No existe la opción --gmes. ¿Quisiste decir --games"),
        ("build -z", "No existe la opción -z"),
        ("build --games", "La opción '--games' necesita un valor."),
        ("build --games x", "'--games' debe ser un número entero."),
        ("build --games -1", "'--games' debe ser 0 o más."),
        ("cards --players 9", "'--players' debe ser 4 o menos."),
        ("tune --minutes x", "'--minutes' debe ser un número."),
        ("build --paper z", "'--paper' no puede ser 'z'. Elige entre: 'a4', 'letter'"),
        ("validate --json=1", "La opción '--json' no lleva valor."),
        ("build mi juego", "Esto sobra: juego."),
        ("export", ". Elige entre: png, "),
        ("compare", "Falta '"),
    ],
)
def test_a_wrong_command_line_is_explained_in_spanish(cli, monkeypatch, line, said):
    monkeypatch.setenv("MUSKET_PRINT_LANG", "es")
    result = cli(*line.split())
    assert result.status == 2 and said in result.err
