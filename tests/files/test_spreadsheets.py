import pytest

from toolkit.files.spreadsheets import as_text


@pytest.mark.parametrize("sign", "=+-@\N{FULLWIDTH EQUALS SIGN}")
@pytest.mark.parametrize("space", ["", " ", "\t", "\r\n"])
def test_text_that_starts_like_a_formula_is_inert(space, sign):
    assert as_text(f"{space}{sign}A1") == f"'{space}{sign}A1"


@pytest.mark.parametrize("value", ["", "a=b", "باران", -3, -0.5, None])
def test_anything_else_stays(value):
    assert as_text(value) == value
