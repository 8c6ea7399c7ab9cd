from musket_print.render.card.shapes import Point

__all__ = ["Point"]
