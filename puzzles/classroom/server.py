"""What a Jupyter server needs so that a learner can come back to a lesson."""

from typing import Any

from jupyter_server.auth.authorizer import Authorizer
from jupyter_server.services.contents.largefilemanager import AsyncLargeFileManager
from traitlets.config import Config

WIDGET_VIEW = "application/vnd.jupyter.widget-view+json"

Json = dict[str, Any]


def keep_still_forms(model: Json, **_: object) -> None:
    """A pre-save hook. A widget dies with its kernel, and would hide the still form beside it."""
    if model.get("type") != "notebook":
        return
    for cell in model["content"]["cells"]:
        for output in cell.get("outputs", []):
            if "puzzles" in output.get("metadata", {}):
                output["data"].pop(WIDGET_VIEW, None)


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


class OwnTabsOnly(Authorizer):
    """Refuses a tab that was left open from another folder at this address: see folder.js."""

    def is_authorized(self, handler: Any, user: Any, action: str, resource: str) -> bool:
        served = handler.settings["page_config_data"]["puzzlesFolder"]
        return bool(handler.request.headers.get("Puzzles-Folder", served) == served)


def lesson_config() -> Config:
    """For `puzzles lab`, Binder or a hub."""
    config = Config()
    config.ServerApp.contents_manager_class = f"{__name__}.{LessonContents.__name__}"
    # The build check starts Node and yarn. `update` keeps a hub's other settings.
    config.ServerApp.tornado_settings.update({"page_config_data": {"buildCheck": False}})
    return config
