import pytest

from support.talking import talking


@pytest.fixture
def talk(tmp_path):
    with talking(tmp_path) as talk:
        yield talk
