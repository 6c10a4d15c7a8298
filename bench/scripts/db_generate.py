"""Grows a copy of the sample database to the size of the game's own.

Usage: db_generate.py SAMPLE.db4 OUT_FOLDER

Writes OUT_FOLDER/static.db4, and the same file in a bundle under OUT_FOLDER/cache. The tables
that the server reads get the game's row counts, many more columns and long effect lists. No
table has an index, so a look-up by Id must scan.
"""

import hashlib
import random
import sqlite3
import struct
import sys
import zlib
from contextlib import closing
from pathlib import Path

TABLES = 197
ROWS = 150_000
BYTES = 69_000_000
UNREAD_COLUMNS = 60
SERVED_ROWS = {
    "_Template_Skill": 2_500,
    "_Template_StatusEffect": 6_703,
    "_Template_Monster": 7_985,
    "_Template_Item": 15_645,
    "_Template_Enchantment": 4_108,
}
EFFECT_LIST = ";".join(["bleeding,C:0.0,D:8.0,DP:8.0,TR:1.0,$0:-0.4,On:Hit"] * 3)

chance = random.Random(1)


def words(length: int) -> str:
    return "_".join(f"part{chance.randrange(100):02}" for _ in range(length // 7))


def grow(db: sqlite3.Connection, table: str, count: int) -> None:
    cursor = db.execute(f"SELECT * FROM {table}")
    columns = [column[0] for column in cursor.description]
    rows = [list(row) for row in cursor]
    originals = list(rows)
    for n in range(len(rows), count):
        row = dict(zip(columns, chance.choice(originals), strict=True))
        row["Id"] = f"{row['Id']}_{n}"
        if "VictimStatusEffects" in row:
            row["VictimStatusEffects"] = EFFECT_LIST
        rows.append(list(row.values()))
    columns += [f"Unread{n}" for n in range(UNREAD_COLUMNS)]
    for values in rows:
        values += [words(28) if n % 4 == 0 else chance.random() for n in range(UNREAD_COLUMNS)]
    db.execute(f"DROP TABLE {table}")
    db.execute(f"CREATE TABLE {table} ({', '.join(columns)})")
    db.executemany(f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})", rows)


def row_counts(db: sqlite3.Connection) -> list[int]:
    names = db.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return [db.execute(f"SELECT count(*) FROM {name}").fetchone()[0] for (name,) in names]


def fill(db: sqlite3.Connection, file: Path) -> None:
    """Adds tables that nothing reads, sharing out the rows and bytes that are still missing."""
    counts = row_counts(db)
    rows_left = ROWS - sum(counts)
    for tables_left in range(TABLES - len(counts), 0, -1):
        rows = rows_left // tables_left
        width = (BYTES - file.stat().st_size) // rows_left - 25
        db.execute(f"CREATE TABLE _Template_Other{tables_left} (Id, Text)")
        db.executemany(
            f"INSERT INTO _Template_Other{tables_left} VALUES (?, ?)",
            [(f"other_{n}", words(width)) for n in range(rows)],
        )
        db.commit()
        rows_left -= rows


def bundle(path: bytes, contents: bytes) -> bytes:
    stored = b"__ZN" + struct.pack("<I", len(contents)) + zlib.compress(contents)
    paths = struct.pack("<H", len(path)) + path
    entry = struct.pack("<I32sII", 0, hashlib.md5(stored).hexdigest().encode(), len(stored), 0)
    header = struct.pack("<8s4I", b"_B3NHB3N", 1, 24, 24 + len(paths), 24 + len(paths) + 44)
    return header + paths + entry + stored


def main(sample: Path, folder: Path) -> None:
    file = folder / "static.db4"
    file.write_bytes(sample.read_bytes())
    with closing(sqlite3.connect(file)) as db:
        db.executescript("PRAGMA application_id = 0; PRAGMA synchronous = OFF")
        for table, count in SERVED_ROWS.items():
            grow(db, table, count)
        db.commit()
        fill(db, file)
        counts = row_counts(db)
    (folder / "cache").mkdir()
    packed = bundle(b"export_win32/db/static.db4", file.read_bytes())
    (folder / "cache" / "bundles_required_bundle1.nb").write_bytes(packed)
    print(f"{len(counts)} tables, {sum(counts)} rows, {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
