"""The files that a class handed in, from a folder or from a zip. Nothing is written to disk."""

import os
import unicodedata
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import BinaryIO, NamedTuple

from brook_logic.errors import BrookError, LimitError
from brook_logic.teach.progress.format import LARGEST_FILE, ProgressError, decode
from brook_logic.teach.progress.work import Progress

MOST_FILES = 5_000
MOST_BYTES = 500_000_000

_LARGEST_INDEX = 2_000 * MOST_FILES
_IS_LOCKED, _IS_UTF8 = 0x1, 0x800
_TOO_MANY = f"holds more than {MOST_FILES:,} files, the limit for a zip"
_UNPACK = "Unpack it yourself, and give the folder to `brook mark`."


class HandIn(NamedTuple):
    file: str
    """Its path within the folder. A learning platform often puts the student's name there."""
    progress: Progress


@dataclass
class Folder:
    name: str
    hand_ins: list[HandIn] = field(default_factory=list)
    unreadable: dict[str, str] = field(default_factory=dict)
    """Each file that ought to hold progress and does not, with the reason."""
    others: list[str] = field(default_factory=list)
    """Files of other kinds, such as notebooks."""

    def add(self, file: str, data: bytes, about_a_zip: str) -> None:
        """Every file is tried, whatever its name, since mail programs and platforms rename them."""
        try:
            self.hand_ins.append(HandIn(file, decode(data)))
        except ProgressError as error:
            if _is_zip(file):
                self.unreadable[file] = about_a_zip
            elif ".json" in file.rpartition("/")[2].lower():
                self.unreadable[file] = str(error)
            else:
                self.others.append(file)


def open_hand_ins(path: Path) -> Folder:
    try:
        if path.is_dir():
            return _read_folder(path)
        if path.is_file() and (_is_zip(path.name) or zipfile.is_zipfile(path)):
            with path.open("rb") as stream:
                return read_zip(stream, str(path))
        cause = "is not a folder or a zip" if path.exists() else "does not exist"
    except OSError as error:
        raise BrookError(
            f"{path} cannot be opened ({error.strerror}). Name a folder or a zip that you can read."
        ) from None
    raise BrookError(f"{path} {cause}. Name the folder or the zip that holds the students' progress files.")


def _read_folder(root: Path) -> Folder:
    folder = Folder(str(root))

    def cannot_open(error: OSError, path: Path | None = None) -> None:
        name = (path or Path(error.filename)).relative_to(root).as_posix()
        folder.unreadable[name] = f"It cannot be opened ({error.strerror})."

    for place, subfolders, names in os.walk(root, onerror=cannot_open):
        subfolders[:] = _visible(subfolders)
        links = [name for name in subfolders if Path(place, name).is_symlink()]
        for path in (Path(place, name) for name in _visible(names) + links):
            try:
                _read_into(folder, path, path.relative_to(root).as_posix())
            except OSError as error:
                cannot_open(error, path)
    return folder


def _read_into(folder: Folder, path: Path, name: str) -> None:
    if path.exists() and not path.is_file():
        folder.unreadable[name] = (
            "It is a link to a folder, or a device. Put a copy of the files in its place."
        )
        return
    with path.open("rb") as file:
        folder.add(name, file.read(LARGEST_FILE + 1), "It is a zip file. Unpack it here.")


def read_zip(stream: BinaryIO, name: str) -> Folder:
    """The same as the folder that it would unpack to."""
    folder = Folder(name)
    try:
        if _size_of_index(stream) > _LARGEST_INDEX:
            raise LimitError(f"{name} {_TOO_MANY}. {_UNPACK}")
        with zipfile.ZipFile(stream) as archive:
            for path, member in _members(archive, name):
                with archive.open(member) as file:
                    data = file.read(LARGEST_FILE + 1)
                folder.add(path, data, "It is a zip inside the zip, which is not opened. Unpack both.")
    except BrookError:
        raise
    except Exception:
        # What a damaged file makes a library raise is no part of its interface.
        raise BrookError(
            f"{name} is damaged or cut short, or is not a zip. Download the hand-ins again."
        ) from None
    if not folder.hand_ins and (inner := next(filter(_is_zip, folder.unreadable), None)):
        raise BrookError(
            f"{name} holds no progress file, but another zip: {inner}. A zip inside a zip is not opened. "
            "Unpack the outer one, and mark what was in it."
        )
    return folder


def _size_of_index(stream: BinaryIO) -> int:
    """Python reads a zip's whole list of files on opening it, so a huge list is refused by its size."""
    stream.seek(max(0, stream.seek(0, os.SEEK_END) - 2**17))
    _, found, end = stream.read().rpartition(b"PK\x05\x06")
    size = int.from_bytes(end[8:12], "little")
    return size if found and size < min(stream.tell(), 2**32 - 1) else 0


def _members(archive: zipfile.ZipFile, name: str) -> list[tuple[str, zipfile.ZipInfo]]:
    """The files to read, with their paths, in the order in which a folder is read."""
    files = [(_path_of(one), one) for one in archive.infolist() if not one.filename.endswith(("/", "\\"))]
    if len(files) > MOST_FILES:
        raise LimitError(f"{name} {_TOO_MANY}. {_UNPACK}")
    # Python unpacks no more of a file than the size that the zip gives for it, if it is deflated.
    if sum(one.file_size for _, one in files) > MOST_BYTES:
        raise LimitError(
            f"{name} unpacks to more than {MOST_BYTES // 10**6} MB, the limit for a zip. {_UNPACK}"
        )
    if any(one.flag_bits & _IS_LOCKED for _, one in files):
        raise BrookError(f"{name} has a password. {_UNPACK}")
    if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for _, one in files):
        raise BrookError(f"{name} is packed in an unusual way. {_UNPACK}")
    files.sort(key=lambda file: (file[0][:-1], file[0][-1:]))
    return [("/".join(path), one) for path, one in files if len(_visible(path)) == len(path)]


def _path_of(member: zipfile.ZipInfo) -> list[str]:
    path = member.filename
    if not member.flag_bits & _IS_UTF8:
        # Many programs write UTF-8 and do not say so.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    parts = unicodedata.normalize("NFC", path).replace("\\", "/").split("/")
    return [part for part in parts if part.strip(".")]


def _visible(names: Iterable[str]) -> list[str]:
    """Without the copies that Jupyter and macOS keep for themselves."""
    return sorted(name for name in names if not name.startswith(".") and name != "__MACOSX")


def _is_zip(name: str) -> bool:
    return name.lower().endswith(".zip")
