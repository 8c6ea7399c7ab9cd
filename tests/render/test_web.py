import re
from base64 import b64decode
from dataclasses import replace
from io import BytesIO

from fontTools.ttLib import TTFont
from PIL import Image

from musket_print.deck.project import Project
from musket_print.render.card.painter import CardPainter
from musket_print.render.web import card_thumbnails, image_uri, page_style
from musket_print.storage.cache import cache_folder
from tests.decks import card, deck


def content(uri):
    return BytesIO(b64decode(uri.partition(",")[2]))


def test_an_image_becomes_a_narrower_webp():
    image = Image.open(content(image_uri(Image.new("RGB", (800, 400), "red"), width=200)))
    assert (image.format, image.size) == ("WEBP", (200, 100))


def test_only_an_edited_card_is_drawn_again(tmp_path, monkeypatch):
    monkeypatch.setenv("MUSKET_PRINT_CACHE", str(tmp_path))

    def thumbnails(attack):
        cards = card("gun", "upgrade", gives={"attack": attack}), card("cook", "crew")
        return card_thumbnails(CardPainter(deck(*cards), "en"), width=120)

    before, after = thumbnails(1), thumbnails(2)
    assert [id for id in before if before[id] != after[id]] == ["gun"]
    assert len(list((cache_folder() / "thumbnails").iterdir())) == len(before) + 1
    assert Image.open(content(before["cook"])).size == (120, 168)


def test_a_new_version_is_drawn_again():
    game = deck(card("cook", "crew"))
    later = replace(game, game=replace(game.game, version="77.1"))
    before, after = (card_thumbnails(CardPainter(each, "en"), width=240) for each in (game, later))
    assert before["cook"] != after["cook"]


def test_the_style_has_the_projects_palette_and_fonts_for_its_words(tmp_path):
    (tmp_path / "templates/pages").mkdir(parents=True)
    (tmp_path / "templates/theme.yaml").write_text('palette: {navy: "#123456"}', encoding="utf-8")
    (tmp_path / "templates/pages/base.css").write_text("/* </style> */ p{}", encoding="utf-8-sig")
    style = page_style(Project(tmp_path), "Łódź")
    assert "--navy:#123456;" in style
    assert style.endswith("\n/* <\\/style> */ p{}")
    fonts = [TTFont(content(uri)) for uri in re.findall(r"url\((.*?)\)", style)]
    assert len(fonts) == 5
    for font in fonts:
        assert {*map(ord, "ñ¿Łź")} <= font.getBestCmap().keys()
        assert ord("Ő") not in font.getBestCmap()
