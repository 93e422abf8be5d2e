"""Reading rows straight from the pages of a damaged SQLite file, where SQLite itself stops at the damage.

The layout is that of SQLite's "Database File Format": each table and index is a tree of pages of cells.
"""

import contextlib
import struct
from collections.abc import Iterator
from typing import NamedTuple

_PAGE = 4096  # SQLite's default. The header's own figure may be the damaged one.
_FILE_HEADER = 100
_INDEX_BRANCH, _TABLE_BRANCH, _INDEX_LEAF, _TABLE_LEAF = _KINDS = (2, 5, 10, 13)
_WIDTHS = (0, 1, 2, 3, 4, 6, 8, 8, 0, 0)  # In bytes, of each type of value that is not text or a blob.
_CONSTANTS = {0: None, 8: 0, 9: 1}
_REAL, _FIRST_BLOB = 7, 12


class Cell(NamedTuple):
    rowid: int | None  # None in an index, and in a table without rowids.
    values: list[object]  # Empty if they cannot be read. Text that is not UTF-8 stays bytes.


class Pages:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._reached: set[int] = set()
        self.user_version = int.from_bytes(data[60:64])

    def tree(self, root: int) -> Iterator[Cell | None]:
        """The cells under a root page, with None wherever an unknown number of them are lost."""
        waiting, seen = [root], set()
        while waiting:
            number = waiting.pop()
            if number in seen:
                yield None
            else:
                seen.add(number)
                self._reached.add(number)
                yield from self._cells(number, waiting)

    def strays(self) -> Iterator[Cell]:
        """The cells of the pages in use that no tree has led to."""
        accounted = self._reached | self._free_pages()
        for number in range(1, len(self._data) // _PAGE + 1):
            if number not in accounted and self._page(number)[0] in _KINDS:
                yield from filter(None, self._cells(number, []))

    def _page(self, number: int) -> bytes:
        """Any part that the file lacks reads as zeros."""
        return self._data[max(0, number - 1) * _PAGE : number * _PAGE].ljust(_PAGE, b"\0")

    def _free_pages(self) -> set[int]:
        """They can still hold rows that were deleted."""
        free, (trunk,) = set(), struct.unpack_from(">I", self._page(1), 32)
        while trunk and trunk not in free:
            free.add(trunk)
            trunk, count, *leaves = struct.unpack(f">{_PAGE // 4}I", self._page(trunk))
            free.update(leaves[:count])
        return free

    def _cells(self, number: int, children: list[int]) -> Iterator[Cell | None]:
        page, start = self._page(number), _FILE_HEADER if number == 1 else 0
        kind, count, last_child = struct.unpack_from(">B2xH3xI", page, start)
        is_branch = kind in (_INDEX_BRANCH, _TABLE_BRANCH)
        if kind not in _KINDS:
            yield None
        if is_branch:
            children.append(last_child)
        first = start + (12 if is_branch else 8)
        count = max(count, _count_by_room(page, start, first))
        for pointer in range(first, min(first + 2 * count, _PAGE), 2):
            at = int.from_bytes(page[pointer : pointer + 2])
            if not pointer < at < _PAGE:
                yield None
            elif is_branch:
                children.append(int.from_bytes(page[at : at + 4]))
                if kind == _INDEX_BRANCH:
                    yield self._cell(page, at + 4, _INDEX_LEAF)
            else:
                yield self._cell(page, at, kind)

    def _cell(self, page: bytes, at: int, kind: int) -> Cell:
        """On a page whose kind is damaged, a cell is tried as each kind."""
        for guess in (kind,) if kind in _KINDS else (_TABLE_LEAF, _INDEX_LEAF):
            try:
                size, start = _varint(page, at)
                rowid, start = _varint(page, start) if guess == _TABLE_LEAF else (None, start)
                return Cell(rowid, _values(self._payload(page, start, size, guess)))
            except (IndexError, ValueError):
                continue
        return Cell(None, [])

    def _payload(self, page: bytes, at: int, size: int, kind: int) -> bytes:
        """What does not fit on the page goes on in a chain of others."""
        if not 0 < size < len(self._data):
            raise ValueError("no cell has that size")
        end = at + _share_on_page(size, kind)
        payload, following = bytearray(page[at:end]), page[end : end + 4]
        while len(payload) < size:
            page = self._page(int.from_bytes(following))
            payload += page[4:]
            following = page[:4]
        return bytes(payload[:size])


def _share_on_page(size: int, kind: int) -> int:
    """How many bytes of a payload of that size lie in its cell."""
    most = _PAGE - 35 if kind == _TABLE_LEAF else (_PAGE - 12) * 64 // 255 - 23
    if size <= most:
        return size
    least = (_PAGE - 12) * 32 // 255 - 23
    spare = least + (size - least) % (_PAGE - 4)
    return spare if spare <= most else least


def _count_by_room(page: bytes, start: int, first: int) -> int:
    """How many cells exactly fill a leaf's used room, or else 0. The page's own count may be too low."""
    kind, gap, content, fragments = struct.unpack_from(">BH2xHB", page, start)
    if kind not in (_INDEX_LEAF, _TABLE_LEAF):
        return 0
    unfilled, previous, count = _PAGE - content - fragments, 0, 0
    while previous < gap <= _PAGE - 4:
        previous = gap
        gap, size = struct.unpack_from(">HH", page, gap)
        unfilled -= size
    with contextlib.suppress(IndexError, struct.error):
        while unfilled > 0:
            (at,) = struct.unpack_from(">H", page, first + 2 * count)
            unfilled -= _cell_length(page, at, kind)
            count += 1
    return 0 if unfilled else count


def _cell_length(page: bytes, at: int, kind: int) -> int:
    size, end = _varint(page, at)
    if kind == _TABLE_LEAF:
        _, end = _varint(page, end)
    share = _share_on_page(size, kind)
    return end - at + share + (4 if share < size else 0)  # Four bytes name the next page of a chain.


def _values(record: bytes) -> list[object]:
    """A record lists the types of its values, and then holds them."""
    header_end, at = _varint(record, 0)
    values, start = [], header_end
    while at < header_end:
        code, at = _varint(record, at)
        end = start + (_WIDTHS[code] if code < _FIRST_BLOB else (code - _FIRST_BLOB) // 2)
        if end > len(record):
            break
        values.append(_value(code, record[start:end]))
        start = end
    if at != header_end or start != len(record):
        raise ValueError("the values do not fill their record")
    return values


def _value(code: int, data: bytes) -> object:
    if code in _CONSTANTS:
        return _CONSTANTS[code]
    if code == _REAL:
        return struct.unpack(">d", data)[0]
    if code < _FIRST_BLOB:
        return int.from_bytes(data, signed=True)
    try:
        return data.decode() if code % 2 else data
    except UnicodeDecodeError:
        return data


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """A number of one to nine bytes, and where it ends."""
    number = 0
    for end in range(at + 1, at + 9):
        number = number << 7 | data[end - 1] & 0x7F
        if data[end - 1] < 0x80:
            return number, end
    return int.from_bytes((number << 8 | data[at + 8]).to_bytes(8), signed=True), at + 9
