"""What a Jupyter server needs so that a learner can come back to a lesson."""

from pathlib import Path
from typing import Any

from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from markupsafe import Markup
from nbformat.v4 import new_output
from traitlets.config import Config

from puzzles.language import tr

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

Json = dict[str, Any]


def keep_still_forms(model: Json, **_: object) -> None:
    """A pre-save hook. A widget dies with its kernel, and would hide the still form beside it."""
    if model.get("type") != "notebook":
        return
    for cell in model["content"]["cells"]:
        outputs = []
        for output in cell.get("outputs", []):
            if "puzzles" in output.get("metadata", {}):
                output["data"].pop(WIDGET_VIEW, None)
            elif _is_board_of_first_release(output):
                del output["data"][WIDGET_VIEW]
                outputs.append(_how_to_play())
            outputs.append(output)
        if outputs:
            cell["outputs"] = outputs


def _is_board_of_first_release(output: Json) -> bool:
    """Its still form is a picture, which does not say how to play."""
    return set(output.get("data", {})) == {WIDGET_VIEW, "image/png", "text/plain"}


def _how_to_play() -> Any:
    text = tr("This is a picture. To play, run the first cell of the lesson, and then this cell.")
    forms = {"text/plain": text, "text/html": str(Markup("<b>{}</b>").format(text))}
    return new_output("display_data", forms)  # type: ignore[no-untyped-call]


class LessonContents(AsyncLargeFileManager):
    """Jupyter's own file handling, but a notebook is neither saved nor opened with a dead board."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        self.register_pre_save_hook(keep_still_forms)  # type: ignore[no-untyped-call]

    async def get(self, *arguments: Any, **options: Any) -> Any:
        model = await super().get(*arguments, **options)  # type: ignore[no-untyped-call]
        if model["content"]:
            keep_still_forms(model)  # it may have been uploaded, or saved by another server
        return model


def lesson_config() -> Config:
    """For `puzzles lab`, Binder or a hub. JupyterLab finds the extension in tabs/, beside this."""
    config = Config()
    config.ServerApp.contents_manager_class = f"{__name__}.{LessonContents.__name__}"
    config.LabApp.extra_labextensions_path = [str(Path(__file__).parent)]
    # The build check starts Node and yarn. `update` keeps a hub's other settings.
    config.ServerApp.tornado_settings.update({"page_config_data": {"buildCheck": False}})
    return config
