"""Relays between dso-tool and the frida wheel, and decides nothing.

A command is a JSON object. Each gets one "reply" or "error" event; other events come at any time.
An event is a frame: two big-endian 32-bit lengths, a JSON object, and raw bytes.
Java either embeds this module and calls a Bridge, or runs it with stdin and stdout as the channel.
"""

from __future__ import annotations

import contextlib
import json
import queue
import signal
import struct
import sys
import threading
from typing import Any

import frida

LENGTHS = struct.Struct(">II")


class Bridge:
    """Runs commands on a thread of its own, so that the caller can always give up waiting."""

    def __init__(self) -> None:
        self._commands: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._events: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        threading.Thread(target=self._work, daemon=True).start()

    def submit(self, command: bytes) -> None:
        self._commands.put(command)

    def poll(self, timeout_ms: int) -> bytes:
        """The next event, or nothing."""
        try:
            return self._events.get(timeout=timeout_ms / 1000)
        except queue.Empty:
            return b""

    def emit(self, event: str, data: bytes | None = None, **fields: Any) -> None:
        text = json.dumps({"event": event, **fields}).encode()
        data = data or b""
        self._events.put(LENGTHS.pack(len(text), len(data)) + text + data)

    def _work(self) -> None:
        commands = None
        name = None
        while name != "stop":
            fields = json.loads(self._commands.get())
            name, number = fields.pop("command"), fields.pop("number")
            try:
                commands = commands or Commands(self)
                self.emit("reply", number=number, value=getattr(commands, name)(**fields))
            except Exception as error:
                self.emit("error", number=number, type=type(error).__name__, text=str(error))


class Commands:
    """One method a command. Frida's callbacks come on its only thread, so they just enqueue."""

    _device: frida.Device

    def __init__(self, bridge: Bridge) -> None:
        self._emit = bridge.emit
        # The shared manager cannot be opened again once it is closed.
        self._manager = frida.DeviceManager()  # type: ignore[no-untyped-call]
        self._sessions: dict[int, frida.Session] = {}
        self._scripts: dict[int, frida.Script] = {}

    def open(self, remote: str | None) -> None:
        if remote is None:
            self._device = self._manager.get_device_by_type("local", 0)
        else:
            self._device = self._manager.add_remote_device(remote)
        self._device.on("child-added", lambda child: self._emit("child", pid=child.pid))
        self._device.on("output", lambda pid, fd, data: self._emit("output", data, pid=pid, fd=fd))

    def processes(self) -> list[dict[str, Any]]:
        return [{"pid": each.pid, "name": each.name} for each in self._device.enumerate_processes()]

    def arguments(self, pid: int) -> Any:
        found = self._device.enumerate_processes(pids=[pid], scope="full")
        return found[0].parameters.get("argv") if found else None

    def spawn(self, argv: list[Any], cwd: str | None) -> int:
        # Piped, or the program would share dso-tool's output and this bridge's channel.
        return self._device.spawn(argv[0], argv=argv, cwd=cwd, stdio="pipe")

    def attach(self, session: int, pid: int, children: bool) -> None:
        attached = self._sessions[session] = self._device.attach(pid)
        attached.on("detached", lambda why, _: self._emit("detached", session=session, reason=why))
        if children:
            attached.enable_child_gating()

    def load(self, session: int, source: str) -> None:
        script = self._scripts[session] = self._sessions[session].create_script(source)
        script.on(
            "message",
            lambda message, data: self._emit("message", data, session=session, message=message),
        )
        script.set_log_handler(lambda _, text: self._emit("log", session=session, text=text))
        script.load()

    def post(self, session: int, message: dict[str, Any]) -> None:
        self._scripts[session].post(message)

    def resume(self, pid: int) -> None:
        self._device.resume(pid)

    def kill(self, pid: int) -> None:
        self._device.kill(pid)

    def detach(self, session: int, unload: bool) -> None:
        # The process may have gone, and then there is nothing to undo.
        with contextlib.suppress(KeyError, frida.InvalidOperationError, frida.TransportError):
            script = self._scripts.pop(session)
            (script.unload if unload else script.eternalize)()
        with contextlib.suppress(KeyError):
            self._sessions.pop(session).detach()

    def stop(self) -> None:
        self._manager.close()


def serve_on_standard_streams() -> None:
    # Ctrl-C reaches this process too, and it must outlast the last flush. An ignored signal
    # would stay ignored in the spawned program, which a handled one does not.
    for name in ("SIGINT", "SIGPIPE"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda *_: None)
    bridge = Bridge()

    def read_commands() -> None:
        for line in sys.stdin.buffer:
            bridge.submit(line)

    reader = threading.Thread(target=read_commands, daemon=True)
    reader.start()
    with contextlib.suppress(BrokenPipeError):
        while reader.is_alive():
            sys.stdout.buffer.write(bridge.poll(50))
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    serve_on_standard_streams()
