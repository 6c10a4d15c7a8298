"""Prints, as one line of JSON, what dso-tool must know of a Python before it relies on it."""

from __future__ import annotations

import json
import os
import platform
import struct
import sys
import sysconfig


def shared_library() -> str | None:
    if sys.platform == "win32":
        import ctypes

        name = ctypes.create_unicode_buffer(32768)
        ctypes.windll.kernel32.GetModuleFileNameW(ctypes.c_void_p(sys.dllhandle), name, len(name))
        return name.value
    folder, file = sysconfig.get_config_vars("LIBDIR", "INSTSONAME")
    if not folder or not file or file.endswith(".a"):
        return None
    return str(os.path.join(folder, file))


def frida_version() -> dict[str, str]:
    try:
        import frida

        return {"frida": frida.__version__}
    except Exception as error:  # A broken wheel can raise anything.
        missing = isinstance(error, ModuleNotFoundError) and error.name == "frida"
        return {} if missing else {"fridaError": str(error)}


facts = {
    "version": platform.python_version(),
    "executable": sys.executable,
    "pointerSize": struct.calcsize("P"),
    "library": shared_library(),
    "path": sys.path,
    **frida_version(),
}
print(json.dumps(facts))
