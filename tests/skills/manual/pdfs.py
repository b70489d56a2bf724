"""Small PDFs, drawn as a manual's are."""

import io

from PIL import Image
from reportlab.lib.utils import ImageReader
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT = 600, 420
SCAN, RULE, GRID = "scan", "rule", "grid"


def text(x, y, *lines, size=10, bold=False):
    return [(x, y + 1.2 * size * number, line, size, bold) for number, line in enumerate(lines)]


def heading(x, y, title):
    return text(x, y, title, size=13, bold=True)


def row(y, *cells, bold=False):
    return [line for number, cell in enumerate(cells) for line in text(40 + 170 * number, y, cell, bold=bold)]


def ruled(y, *rows):
    """The first row is bold. A cell that is None belongs to the one on its left."""
    drawn = [(35, y - 14, 35 + 170 * len(rows[0]), y - 14, RULE)]
    for number, cells in enumerate(rows):
        low = y + 20 * number + 6
        drawn += row(low - 6, *(cell or "" for cell in cells), bold=not number)
        edges = [35 + 170 * n for n, cell in enumerate((*cells, "")) if cell is not None]
        drawn += [(35, low, edges[-1], low, RULE), *((x, low - 20, x, low, RULE) for x in edges)]
    return drawn


def grid(xs, ys):
    """All its rules are one path, in a form that is moved into place."""
    return [(xs, ys, None, None, GRID)]


def draw_grid(canvas, xs, ys):
    canvas.beginForm(name := f"grid{canvas.getPageNumber()}")
    canvas.grid([x - 20 for x in xs], [HEIGHT - y for y in ys])
    canvas.endForm()
    canvas.saveState()
    canvas.translate(20, 0)
    canvas.doForm(name)
    canvas.restoreState()


def write_pdf(path, pages, password=None):
    pdfmetrics.registerFont(UnicodeCIDFont("STSong-Light"))
    canvas = Canvas(str(path), (WIDTH, HEIGHT), encrypt=password)
    for lines in pages:
        if lines == SCAN:
            Image.new("L", (60, 42), 200).save(picture := io.BytesIO(), "PNG")
            canvas.drawImage(ImageReader(picture), 0, 0, WIDTH, HEIGHT)
        else:
            for x, y, line, size, bold in lines:
                if bold == RULE:
                    canvas.line(x, HEIGHT - y, line, HEIGHT - size)
                    continue
                if bold == GRID:
                    draw_grid(canvas, x, y)
                    continue
                canvas.setFont("Helvetica" + "-Bold" * bold if line.isascii() else "STSong-Light", size)
                canvas.drawString(x, HEIGHT - y, line)
        canvas.showPage()
    canvas.save()
    return path
