"""Reads a session file using only what docs/session-format.md says, and checks it against the file's own views."""
import sqlite3
import struct
import sys


class Hash:
    def __init__(self):
        self.value = 1

    def word(self, word):
        self.value = (self.value ^ word) * 0x9E3779B97F4A7C15 % 2**64
        self.value ^= self.value >> 32

    def bytes(self, data):
        self.word(len(data))
        for at in range(0, len(data), 8):
            self.word(int.from_bytes(data[at:at + 8], "little"))

    def numbers(self, values):
        for value in values:
            self.word(struct.unpack("<Q", struct.pack("<d", value + 0.0))[0])


def column(run, name):
    return [int.from_bytes(run[name][k::run["count"]], "little") for k in range(run["count"])]


def times(run):
    return [(run["t_origin"] + k * run["t_step"] + n) / 1000 for k, n in enumerate(column(run, "t"))]


def check_sum(run, names):
    checksum = Hash()
    for name in names:
        checksum.bytes(run[name])
    assert checksum.value >> 33 == run["checksum"]


def positions(db):
    states = dict(map(tuple, db.execute("SELECT id, name FROM states")))
    for run in db.execute("SELECT * FROM track_runs ORDER BY id"):
        check_sum(run, ["t", "x", "y", "z", "yaw", "pitch", "mode"])
        place = [[(run[f"{axis}_min"] + n) / run["ticks_per_unit"] for n in column(run, axis)] for axis in "xyz"]
        angles = [[(run[f"{name}_origin"] + n) / 100 if n else None for n in column(run, name)] for name in ("yaw", "pitch")]
        for *values, mode in zip(times(run), *place, *angles, column(run, "mode")):
            yield (run["actor_id"], *values, states.get(mode // 2), mode % 2)


def numbers(db):
    for run in db.execute("SELECT * FROM number_runs ORDER BY id"):
        check_sum(run, ["t", "value"])
        yield from zip(times(run), [(run["value_origin"] + n) / run["ticks_per_unit"] for n in column(run, "value")])


def level_hash(db, level):
    def rows(columns, table):
        return db.execute(f"SELECT {columns} FROM {table} WHERE level_id = ? ORDER BY rowid", [level["id"]]).fetchall()

    box = "x_min, y_min, z_min, x_max, y_max, z_max"
    content = Hash()
    for name in ("vertices", "triangles", "surfaces"):
        content.bytes(level[name])
    for labels, texts in ((rows("kind, name, x, y, z", "markers"), 2), (rows(f"name, {box}", "zones"), 1)):
        content.word(len(labels))
        for label in labels:
            for text in label[:texts]:
                content.bytes((text or "").encode())
            content.numbers(label[texts:])
    for picture in rows(f"image, {box}", "pictures"):
        content.bytes(picture[0])
        content.numbers(picture[1:])
    return f"{content.value:016x}"


db = sqlite3.connect(f"file:{sys.argv[1]}?mode=ro", uri=True)
db.row_factory = sqlite3.Row
view = [tuple(row) for row in db.execute("SELECT actor_id, t, x, y, z, yaw, pitch, state, break_after FROM positions")]
assert len(view) == 1202 and view == list(positions(db))
view = [tuple(row) for row in db.execute("SELECT t, value FROM numbers")]
assert len(view) == 6 and view == list(numbers(db))
(level,) = db.execute("SELECT * FROM levels")
assert level["hash"] == level_hash(db, level)
