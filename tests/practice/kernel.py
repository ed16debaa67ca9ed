"""A real IPython kernel, as a notebook drives one."""

import os
from textwrap import dedent
from unittest.mock import patch

import pytest
from jupyter_client.manager import start_new_kernel


class Kernel:
    def __init__(self, notebook=None):
        """Jupyter's server tells a kernel the path of its notebook."""
        variables = os.environ | {"JPY_SESSION_NAME": str(notebook or "")}
        self.manager, self.client = start_new_kernel(kernel_name="python3", env=variables)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.stop_channels()
        self.manager.shutdown_kernel(now=True)

    def run(self, code, *, on_output=lambda message: None):
        """The messages that a notebook would show for this cell."""
        shown = []

        def collect(message):
            if (
                message["msg_type"] not in ("status", "execute_input")
                and "comm" not in message["msg_type"]
            ):
                shown.append({"type": message["msg_type"], **message["content"]})
                on_output(shown[-1])

        self.client.execute_interactive(
            dedent(code),
            output_hook=collect,
            stdin_hook=pytest.fail,
            allow_stdin=True,
            stop_on_error=False,
            timeout=120,
        )
        return shown

    def run_in(self, cell):
        """Run a notebook's cell as JupyterLab does, with its id and its metadata."""
        message = self.client.session.msg

        def with_metadata(kind, content):
            return message(kind, content, metadata=cell["metadata"] | {"cellId": cell["id"]})

        with patch.object(self.client.session, "msg", with_metadata):
            shown = self.run(cell["source"])
        texts = (each.get("data", {}).get("text/plain", "") for each in shown)
        return "\n".join(texts)

    def text(self, code):
        """The cell's value as text. The cell must show nothing else."""
        (only,) = self.run(code)
        return only["data"]["text/plain"]
