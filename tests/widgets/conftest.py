import ipywidgets
import pytest


@pytest.fixture(autouse=True)
def close_boards_afterwards():
    yield
    ipywidgets.Widget.close_all()
