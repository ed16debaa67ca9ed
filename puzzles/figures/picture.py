"""A matplotlib Figure that shows itself in a notebook, in the font of the current language."""

from base64 import b64encode
from functools import cache
from io import BytesIO
from typing import Any

from markupsafe import Markup
from matplotlib import font_manager
from matplotlib.figure import Figure
from matplotlib.text import Text

from puzzles.language import Language, get_language


class Picture(Figure):
    """It needs no pyplot, so any thread may draw one."""

    def draw(self, renderer: Any) -> None:
        for text in self.findobj(Text):
            text.set_fontfamily(font_families())
        super().draw(renderer)

    def png(self) -> bytes:
        """The picture at twice its size on the page, so that it stays sharp on a projector."""
        file = BytesIO()
        self.savefig(file, format="png", dpi=2 * self.dpi, metadata={"Software": None})
        return file.getvalue()

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        width = round(self.get_figwidth() * self.dpi)
        png = self.png()
        # JupyterLab gives a plain image no alternative text, but it prefers this form.
        image = Markup('<img src="data:image/png;base64,{}" width="{}" alt="{}">')
        html = image.format(b64encode(png).decode(), width, self.get_label())
        bundle = {"image/png": png, "text/html": str(html), "text/plain": repr(self)}
        return bundle, {"image/png": {"width": width}}

    def __repr__(self) -> str:
        return f"<Picture: {self.get_label()}>"


def font_families() -> list[str]:
    """DejaVu Sans, falling back on the language's own font if it has one."""
    language = get_language()
    return ["DejaVu Sans", _own_font(language)] if language.font else ["DejaVu Sans"]


@cache
def _own_font(language: Language) -> str:
    path = language.font_file()
    font_manager.fontManager.addfont(path)
    return font_manager.FontProperties(fname=path).get_name()
