"""The baseline for `cards.py`: about the least that reportlab must do to print a deck.

`python bare_cards.py COUNT FOLDER` writes FOLDER/bare.pdf, with COUNT different cards on A4. Each
has an outline, a name, a picture, a paragraph and three figures. Nothing is read, checked or
fitted, no font is embedded, and there are no backs. The pictures are FOLDER/art/*.png.
"""

import random
import sys
from itertools import cycle
from pathlib import Path

from reportlab import rl_config
from reportlab.lib.pagesizes import A4
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

WORDS = "la mar trae viento de popa y sal a quien cuida su barco en cada puerto con ron"
WIDTH, HEIGHT, MARGIN = 180, 252, 16
SLOTS = [(27 + across * WIDTH, 43 + up * HEIGHT) for up in (2, 1, 0) for across in (0, 1, 2)]
FIGURES = [(22, HEIGHT - 22), (22, 22), (WIDTH - 22, 22)]


def blank_card(canvas, picture):
    """A form with all that the cards of one picture share. Gives its name."""
    canvas.beginForm(picture.stem)
    canvas.rect(0, 0, WIDTH, HEIGHT)
    canvas.drawImage(str(picture), MARGIN, 102, WIDTH - 2 * MARGIN, 110)
    for centre in FIGURES:
        canvas.circle(*centre, 11)
    canvas.endForm()
    return picture.stem


def letter_card(canvas, number, paragraph):
    canvas.setFont("Times-Bold", 12)
    canvas.drawCentredString(WIDTH / 2, 222, f"Marinero {number}")
    for x, y in FIGURES:
        canvas.drawCentredString(x, y - 4, str(number % 6 + 1))
    lines = canvas.beginText(MARGIN, 90)
    lines.setFont("Times-Roman", 9, 10)
    lines.textLines(simpleSplit(paragraph, "Times-Roman", 9, WIDTH - 2 * MARGIN))
    canvas.drawText(lines)


def main(count, folder):
    rl_config.useA85 = 0
    canvas, dice, words = Canvas(str(folder / "bare.pdf"), A4), random.Random(0), WORDS.split()
    blanks = [blank_card(canvas, picture) for picture in sorted(folder.glob("art/*.png"))]
    for number, slot, blank in zip(range(count), cycle(SLOTS), cycle(blanks)):
        canvas.saveState()
        canvas.translate(*slot)
        canvas.doForm(blank)
        letter_card(canvas, number, " ".join(dice.choices(words, k=25)))
        canvas.restoreState()
        if slot == SLOTS[-1]:
            canvas.showPage()
    canvas.save()


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
