from musket_print.render.card.painter import CardPainter
from musket_print.render.card.typeset import Paragraph
from musket_print.text.phrases import Icon, Strong
from tests.decks import deck


def test_an_amount_is_never_cut_between_lines():
    fonts = CardPainter(deck(), "es").fonts
    phrase = ("Obtienes ", Strong("+2"), " de ", Icon("fishing"), "Pesca y 3 de los dados")
    words = Paragraph(phrase, fonts.body, fonts.bold).words
    said = ["".join(run.text for run in word.runs if run.font) for word in words]
    assert said == ["Obtienes", "+2 de Pesca", "y", "3 de", "los", "dados"]
