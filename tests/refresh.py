"""After changing a lesson or a message: update the catalogues, the fingerprints and the outputs."""

import argparse
from pathlib import Path

from puzzles.language import FOLDER
from tests.language.updating import translations_in, update_catalogues, update_fingerprints
from tests.readme_pictures import redraw
from tests.refresh_notebooks import NOTEBOOKS, all_notebooks, refresh


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.refresh", description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="run only these (default: all)")
    parser.add_argument("--pictures", action="store_true", help="redraw the README's pictures too")
    options = parser.parse_args()

    update_catalogues()
    for catalogue in FOLDER.glob("*/LC_MESSAGES/messages.po"):
        for text, translation in translations_in(catalogue).items():
            if not translation:
                print(f"Translate this in {catalogue}, and run this command again:\n    {text}")
    for english in sorted(NOTEBOOKS.glob("*.ipynb")):
        for cell in update_fingerprints(english):
            print(f"ja/{english.name}: {cell} now counts as translated. Check that it is.")
    for lesson in options.notebooks or all_notebooks():
        refresh(lesson)
        print("Stored the outputs of", lesson.name)
    if options.pictures:
        redraw(NOTEBOOKS)


if __name__ == "__main__":
    main()
