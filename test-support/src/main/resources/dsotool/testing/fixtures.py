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


def download(path: str, stored: bytes) -> str:
    """Puts a file into the cache as the client does, and returns its checksum."""
    digest = hashlib.md5(stored).hexdigest()
    flat = path.replace("/", "_")
    write(f"{flat}._{digest}" if path.endswith(".nb") else f"{flat}.{digest}.nz", stored)
    return digest


def generation(**bundles: dict[str, bytes]) -> None:
    """Downloads a build, and makes it the current one. The keys are `required` and `optional`."""
    folders: dict[str, list[str]] = {}
    for kind, files in bundles.items():
        stored = {path: b"ZN__" + packed(contents)[4:] for path, contents in files.items()}
        whole = packed(bundle({f"global/{path}": each for path, each in stored.items()}))
        digest = download(f"bundles/{kind}/bundle0.nb", whole)
        folders[f"bundles/{kind}"] = [f"bundle0.nb|f|{digest}"]
        for path, each in stored.items():
            folder, name = path.rsplit("/", 1)
            folders.setdefault(folder, []).append(f"{name}|f|{hashlib.md5(each).hexdigest()}")
    main = [
        f"{folder}|d|" + download(f"{folder}/__toc", packed("\r\n".join(lines).encode()))
        for folder, lines in folders.items()
    ]
    write("__root.txt", download("__toc", packed("\r\n".join(main).encode())).encode())


def cache_of(extracted: str, program: bytes = b"MZ release261_222_64b") -> None:
    """A cache with the files that `db sample` wrote, and an older build's beside them."""
    files = {
        file.relative_to(extracted).as_posix(): file.read_bytes()
        for file in sorted(Path(extracted).rglob("*.*"))
    }
    generation(required={STATIC: one_skill("old")}, optional=dict.fromkeys(files, b"old"))
    generation(required={STATIC: files.pop(STATIC)}, optional=files)
    write("dlcache/dro_client64.exe", program)
