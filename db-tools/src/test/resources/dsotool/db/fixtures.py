"""Makes test inputs with Python's own sqlite3, zlib and hashlib. A test appends its own calls."""

import hashlib
import os
import sqlite3
import struct
import sys
import zlib
from pathlib import Path

os.chdir(sys.argv[1])


def write(path: str, contents: bytes, modified: int = 1000) -> None:
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    Path(path).write_bytes(contents)
    os.utime(path, (modified, modified))


def database(script: str = "", **tables: list[dict[str, object]]) -> bytes:
    """A file with untyped columns, so that each value keeps its type. A row may set its rowid."""
    db = sqlite3.connect("building.tmp")
    for table, rows in tables.items():
        columns = dict.fromkeys(name for row in rows for name in row if name != "rowid")
        db.execute(f"CREATE TABLE {table} ({', '.join(columns)})")
        for row in rows:
            marks = ", ".join("?" * len(row))
            db.execute(f"INSERT INTO {table} ({', '.join(row)}) VALUES ({marks})", [*row.values()])
    db.executescript(script)
    db.close()
    contents = Path("building.tmp").read_bytes()
    os.remove("building.tmp")
    return contents


def one_skill(name: str) -> bytes:
    return database(_Template_Skill=[{"Id": name}])


def packed(contents: bytes, stated_size: int | None = None) -> bytes:
    size = len(contents) if stated_size is None else stated_size
    return b"__ZN" + struct.pack("<I", size) + zlib.compress(contents)


def bundle(files: dict[str, bytes]) -> bytes:
    paths = entries = data = b""
    for path, stored in files.items():
        digest = hashlib.md5(stored).hexdigest().encode()
        entries += struct.pack("<I32sII", len(paths), digest, len(stored), len(data))
        paths += struct.pack("<H", len(path.encode())) + path.encode()
        data += stored
    offsets = (24, 24 + len(paths), 24 + len(paths) + len(entries))
    return b"_B3NHB3N" + struct.pack("<4I", len(files), *offsets) + paths + entries + data


def at(x: float, y: float, z: float, m0: float = 1, m8: float = 0, m10: float = 1) -> bytes:
    return struct.pack("<16f", m0, 0, 0, 0, 0, 1, 0, 0, m8, 0, m10, 0, x, y, z, 1)


def map_file(x: float, y: float, z: float) -> bytes:
    return b"MOSD" + bytes(4) + b"IPAM" + bytes(16) + struct.pack("<3f", x, y, z) + bytes(99)


STATIC = "export_win32/db/static.db4"
