import errno
import io
import os
import sys

import pytest

from game.console import terminal
from game.console.lines import MAX_LINE, LineDecoder
from game.console.reply import Json
from game.console.terminal import TerminalReader, say


@pytest.mark.parametrize("size", [1, 3, 1000])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "utf-32-le"])
def test_lines_survive_any_encoding_line_end_and_size_of_read(encoding, size):
    data, decoder = "new seats=李雷\r\n\r\nstack Q♠\rdeal\nhit".encode(encoding), LineDecoder()
    reads = [data[:4], *(data[start : start + size] for start in range(4, len(data), size))]
    lines = [line for read in (*reads, b"") for line in decoder.feed(read)]
    assert lines == ["new seats=李雷", "", "stack Q♠", "deal", "hit"]


def test_an_endless_line_is_not_kept():
    decoder = LineDecoder()
    assert decoder.feed(b"x" * 3 * MAX_LINE) == decoder.feed(b"y" * 3 * MAX_LINE) == []
    assert decoder.feed(b"zzz\nhit\n") == ["x" * (MAX_LINE + 1), "hit"]


def test_polling_a_pipe_gives_whole_lines_and_never_blocks(monkeypatch):
    reading, writing = os.pipe()
    with os.fdopen(reading) as stdin, os.fdopen(writing, "wb", 0) as pipe:
        monkeypatch.setattr(sys, "stdin", stdin)
        reader = TerminalReader()
        assert (reader.interactive, reader.poll()) == (False, None)
        pipe.write(b"deal\nsta")
        assert [reader.poll(), reader.poll()] == ["deal", None]
        pipe.write(b"nd")
        pipe.close()
        assert [reader.poll() for _ in range(4)] == [None, "stand", None, None]


@pytest.mark.parametrize("stdin", [None, io.StringIO()])
def test_with_no_standard_input_there_are_no_lines(monkeypatch, stdin):
    monkeypatch.setattr(sys, "stdin", stdin)
    reader = TerminalReader()
    assert (reader.interactive, reader.poll(), reader.wait()) == (False, None, None)


@pytest.mark.parametrize(
    ("encoding", "printed"),
    [("utf-8", "Zoë 李 Q♠ −$5"), ("cp1252", "Zoë ? Qs -$5"), ("ascii", "Zo? ? Qs -$5")],
)
def test_output_fits_any_encoding(monkeypatch, encoding, printed):
    stdout = io.TextIOWrapper(io.BytesIO(), encoding, newline="\n")
    monkeypatch.setattr(sys, "stdout", stdout)
    say("Zoë 李 Q♠ −$5")
    say(Json.of({"name": "李"}))
    assert stdout.buffer.getvalue().decode(encoding).splitlines() == [printed, '{"name": "\\u674e"}']


def test_a_closed_pipe_is_noticed_as_windows_reports_it(monkeypatch):
    class Closed(io.StringIO):
        def write(self, text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(terminal, "_lost", None)
    monkeypatch.setattr(sys, "stderr", Closed())
    terminal.complain("no")
    assert terminal.lost_output() == "cannot write standard error: invalid argument"


def test_text_cannot_steer_the_terminal_or_pass_for_json(capsys):
    for text in ("a\x1b[2J\n{b\u2028\u202e\x9b\ud800", "{Ann} wins", "  [Bo] wins"):
        say(text)
    assert capsys.readouterr().out.splitlines() == ["a?[2J?{b????", "- {Ann} wins", "- [Bo] wins"]
