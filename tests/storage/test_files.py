import errno
import os
import sys
from pathlib import Path
from unittest.mock import ANY, Mock

import pytest

from game.engine.errors import Refused
from game.storage import files, formats


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_json_is_read_as_any_editor_saves_it(tmp_path, encoding):
    path = tmp_path / "theme.json"
    path.write_bytes('[\r\n"李",\r"Zoë"]\n'.encode(encoding))
    assert formats.read_json(path, list[str]) == ["李", "Zoë"]


def test_unreadable_text_is_refused_with_the_cause(tmp_path):
    (tmp_path / "old.json").write_bytes('"Zoë!"'.encode("cp1252"))
    for name, cause in (("old.json", "not UTF-8"), ("missing", "no such file"), ("a\0b", "null")):
        with pytest.raises(Refused, match=cause):
            formats.read_json(tmp_path / name, str)


@pytest.mark.parametrize("value", ['"\\ud800"', "NaN", "-Infinity", "1e999", "1e99999999999", "1" + "0" * 18])
def test_what_could_not_be_saved_again_is_refused(tmp_path, value):
    (tmp_path / "theme.json").write_text(value)
    with pytest.raises(Refused):
        formats.read_json(tmp_path / "theme.json", str | float)


def test_a_huge_file_is_refused_unread(tmp_path):
    with (tmp_path / "huge.json").open("wb") as file:
        file.truncate(2**31)
    with pytest.raises(Refused, match="too large"):
        formats.read_json(tmp_path / "huge.json", dict)


@pytest.mark.skipif(os.name != "posix", reason="needs named pipes")
def test_a_pipe_is_not_waited_for(tmp_path):
    os.mkfifo(tmp_path / "pipe.json")
    with pytest.raises(Refused, match="not a file"):
        formats.read_json(tmp_path / "pipe.json", dict)


def test_the_limits_on_json_do_not_apply_inside_strings_or_fractions(tmp_path):
    path = tmp_path / "theme.json"
    text = '\\"' + "[" * 99 + "9" * 99
    path.write_text(f'["{text}", 0.{"5" * 30}]')
    assert formats.read_json(path, tuple[str, float]) == (text[1:], 5 / 9)


def test_a_whole_number_may_have_a_point(tmp_path):
    (tmp_path / "theme.json").write_text('[5.0, 0.05, 1.0e2, "5.0"]')
    assert formats.read_json(tmp_path / "theme.json", tuple[int, float, float, str]) == (5, 0.05, 100, "5.0")


def test_a_wrong_type_names_the_field(tmp_path):
    (tmp_path / "theme.json").write_text('[1, "two"]')
    with pytest.raises(Refused, match=r"theme.json is damaged: expected `int`, got `str` - at `\$\[1\]`"):
        formats.read_json(tmp_path / "theme.json", list[int])


@pytest.mark.parametrize(("refusals", "outcome"), [(3, b"new"), (99, b"old")])
def test_a_file_that_windows_holds_open_is_tried_again(tmp_path, monkeypatch, refusals, outcome):
    path = tmp_path / "mine.json"
    path.write_bytes(b"old")
    errors, replace = [PermissionError()] * refusals, Path.replace

    def held_open(source, target):
        if errors:
            raise errors.pop()
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", held_open)
    try:
        files.write_whole(path, b"new")
    except PermissionError:
        assert errors
    assert path.read_bytes() == outcome and list(tmp_path.iterdir()) == [path]


def test_only_old_scraps_are_swept(tmp_path):
    for name in (".velvet-old.tmp", ".velvet-new.tmp", "other.tmp"):
        (tmp_path / name).touch()
        if "new" not in name:
            os.utime(tmp_path / name, (0, 0))
    files.sweep(tmp_path)
    assert sorted(path.name for path in tmp_path.iterdir()) == [".velvet-new.tmp", "other.tmp"]


def test_a_file_in_the_place_of_the_folder_is_named_as_the_cause(tmp_path):
    (tmp_path / "saves").write_text("")
    with pytest.raises(OSError) as raised:
        files.write_whole(tmp_path / "saves" / "mine.json", b"{}")
    assert files.reason(raised.value) == "a file has the folder's name"


@pytest.mark.parametrize("refusal", [None, OSError(errno.ENOTSUP, "Operation not supported")])
def test_macos_is_asked_to_empty_the_drives_cache_and_may_refuse(tmp_path, monkeypatch, refusal):
    fcntl = Mock(F_FULLFSYNC=51, fcntl=Mock(side_effect=refusal))
    with monkeypatch.context() as macos:
        macos.setattr(files, "fcntl", fcntl, raising=False)
        macos.setattr(sys, "platform", "darwin")
        files.write_whole(tmp_path / "save", b"whole")
    fcntl.fcntl.assert_called_once_with(ANY, 51)
    assert (tmp_path / "save").read_bytes() == b"whole"
