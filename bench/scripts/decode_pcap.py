"""Repeats a capture's RakNet traffic, from ever new clients, into one large Ethernet pcap.

Usage: decode_pcap.py CAPTURE.jsonl OUT.pcap DATAGRAMS
Prints how many whole rounds that took; the last one may overshoot DATAGRAMS.
"""

import json
import math
import struct
import sys
from pathlib import Path

SERVER = bytes([10, 0, 0, 1])
ETHERNET = bytes(12) + b"\x08\x00"


def packet(client: bytes, ports: tuple[int, int], from_server: bool, data: bytes) -> bytes:
    hosts = SERVER + client if from_server else client + SERVER
    source, target = reversed(ports) if from_server else ports
    ip = struct.pack(">BBHIBBH", 0x45, 0, 28 + len(data), 0, 64, 17, 0) + hosts
    return ETHERNET + ip + struct.pack(">HHHH", source, target, 8 + len(data), 0) + data


def main(capture: Path, out: Path, datagrams: int) -> None:
    records = [json.loads(line) for line in capture.read_text().splitlines()]
    rounds = math.ceil(datagrams / len(records))
    span = records[-1]["time"] - records[0]["time"] + 1
    with out.open("wb") as pcap:
        pcap.write(struct.pack("<IHHIIII", 0xA1B2C3D4, 2, 4, 0, 0, 65535, 1))
        for number in range(rounds):
            client = struct.pack(">BBH", 10, 1, number)
            for record in records:
                ports = int(record["conn"].split(":")[1]), record["server_port"]
                frame = packet(client, ports, record["from_server"], bytes.fromhex(record["hex"]))
                seconds, micros = divmod(record["time"] + number * span, 1_000_000)
                pcap.write(struct.pack("<IIII", seconds, micros, len(frame), len(frame)) + frame)
    print(rounds)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]), int(sys.argv[3]))
