import pytest

from benchmarks.stand_ins.browser import chromium, chromium_program


@pytest.fixture(scope="module")
def browser():
    if not chromium_program():
        pytest.skip("Chromium is not installed")
    with chromium() as address:
        yield address
