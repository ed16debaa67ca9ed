"""Leaving a side file beside a notebook, as a kernel of release 0a1294e did."""

import json
import secrets
import shutil
from pathlib import Path

SAMPLE = Path(__file__).with_name("folder_0a1294e")


def copy_old_folder(folder):
    """That release made it. Ash passed twice, opened a solution, and cleared the outputs."""
    folder.mkdir(parents=True, exist_ok=True)
    shutil.copy(SAMPLE / "side_file.jsonl", folder / ".0123456789abcdef.record.jsonl")
    return Path(shutil.copy(SAMPLE / "01_digits.json", folder / "01_digits.ipynb"))


def write_side_file(path, record):
    """The notebook has not been saved since these events."""
    notebook, status = json.loads(path.read_bytes()), path.stat()
    seen = {
        "file": path.name,
        "inode": status.st_ino,
        "version": f"{status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns}",
        "stamp": notebook.get("metadata", {}).get("puzzles", {}).get("copy", ""),
        "learner": "",
    }
    side_file = path.with_name(f".{secrets.token_hex(8)}.record.jsonl")
    side_file.write_text(json.dumps(record | {"notebook": seen}), encoding="utf-8")
