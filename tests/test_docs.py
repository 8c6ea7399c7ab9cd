"""The docs agree with the commands, their links lead somewhere, and the manual works as written."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from typer.main import get_command

import musket_print
from musket_print.bots.roster import BOTS
from musket_print.cli.app import app
from musket_print.deck.project import BUNDLE

PAGES = [*BUNDLE.glob("README*.md"), *BUNDLE.glob("docs/*.md")]
COMMANDS = get_command(app).commands
OPTIONS = {
    name: {flag for each in command.params for flag in each.opts if flag.startswith("--")}
    for name, command in COMMANDS.items()
}
# Appended where a command takes them, so that the manual runs in seconds.
QUICK = {"--games": 2, "--jobs": 1, "--minutes": 0.02, "--paper": "a4"}
WAIT_FOR_A_PERSON = ("preview", "play")
each_page = pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)


def text_of(name):
    return (BUNDLE / name).read_text("utf-8")


def blocks(text):
    return re.findall(r"^ *```(\w*)\n(.*?)^ *```", text, re.DOTALL | re.MULTILINE)


def test_the_table_of_commands_has_exactly_the_options():
    rows = re.findall(r"^\| \[`(\w+).*\|(.*)\|$", text_of("docs/commands.md"), re.MULTILINE)
    assert {name: set(re.findall(r"--[\w-]+", cell)) for name, cell in rows} == OPTIONS


@each_page
def test_every_command_shown_exists_with_its_options(page):
    text = page.read_text("utf-8")
    code = [body for _, body in blocks(text)] + re.findall(r"`([^`\n]+)`", text)
    for name, rest in re.findall(r"(?:musket-print|run\.py) ([a-z]+)(.*)", "\n".join(code)):
        if name not in ("test", "compile"):
            assert set(re.findall(r"--[\w-]+", rest)) <= OPTIONS[name] | {"--help"}


@each_page
def test_every_link_leads_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


@pytest.mark.parametrize(("readme", "ending"), [("README.md", ".md"), ("README.es.md", ".es.md")])
def test_each_readme_lists_every_page_in_its_language_or_else_in_english(readme, ending):
    pages = {page.name for page in BUNDLE.glob("docs/*.md")}
    topics = {name.partition(".")[0] for name in pages}
    wanted = {topic + ending if topic + ending in pages else f"{topic}.md" for topic in topics}
    assert wanted <= set(re.findall(r"\(docs/([\w.-]+\.md)", text_of(readme)))


def test_every_bot_and_public_name_is_documented():
    assert [name for name in BOTS if f"`{name}`" not in text_of("docs/bots.md")] == []
    assert [
        name for name in musket_print.__all__ if f"| `{name}" not in text_of("docs/api.md")
    ] == []


def test_the_example_of_the_api_runs(project, capsys):
    exec(blocks(text_of("docs/api.md"))[0][1], {})
    assert re.fullmatch(r"[012] \d+\n", capsys.readouterr().out)


def apply_diff(diff):
    old, new = (
        "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != other)
        for other in "+-"
    )
    old, new = f"\n{old}", f"\n{new}"
    text = Path("cards.yaml").read_text("utf-8")
    assert text.count(old) == 1
    Path("cards.yaml").write_text(text.replace(old, new), "utf-8")


def follow(manual, cli, monkeypatch, skipped):
    """Does what its code blocks say, and gives what each command first printed."""
    said, done = {}, []
    for kind, body in blocks(text_of(manual)):
        if kind == "diff":
            apply_diff(body)
            continue
        for program, *words in map(shlex.split, body.splitlines()):
            if program != "musket-print":
                {"cd": monkeypatch.chdir, "cp": shutil.copy}[program](*words)
            elif words[0] not in skipped and words not in done:
                done.append(words)
                flags = QUICK.keys() & OPTIONS[words[0]] - {*words}
                result = cli(*words, *(f"{flag}={QUICK[flag]}" for flag in flags))
                assert result.status == 0, result.err
                said.setdefault(words[0], result.out + result.err)
    return said


def test_the_spanish_manual_runs_from_top_to_bottom(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MUSKET_PRINT_LANG", "es")
    said = follow("docs/manual.es.md", cli, monkeypatch, WAIT_FOR_A_PERSON)
    assert "Los bots no juegan el texto de 1 carta: Juglar." in said["validate"]
    assert "3 cartas en 1 hoja" in said["cards"] and "Cirujana" in said["compare"]
    for made in ("output/musket-es.zip", "output/pcio", "borrador", "templates/locales/gl.yaml"):
        assert Path(made).exists()


def test_the_english_manuals_cards_are_valid(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(QUICK, "--games", 0)
    said = follow("docs/manual.md", cli, monkeypatch, OPTIONS.keys() - {"init", "validate"})
    assert "the text of 1 card: Minstrel." in said["validate"]


def commands_shown(page):
    """Each command with its options, in order. Names of files and languages may differ."""
    text = page.read_text("utf-8")
    code = [body for _, body in blocks(text)] + re.findall(r"`([^`\n]+)`", text)
    found = re.findall(r"(?:musket-print|run\.py|pipx) ([a-z-]+)(.*)", "\n".join(code))
    return [(name, re.findall(r"--[\w-]+", rest)) for name, rest in found]


@pytest.mark.parametrize(
    "page", sorted(page for page in PAGES if page.stem.endswith(".es")), ids=lambda page: page.name
)
def test_a_spanish_page_shows_the_commands_of_the_english_one(page):
    english = page.with_name(page.name.replace(".es.", "."))
    assert commands_shown(page) == commands_shown(english)
    kinds = [[kind for kind, _ in blocks(each.read_text("utf-8"))] for each in (page, english)]
    assert kinds[0] == kinds[1]
