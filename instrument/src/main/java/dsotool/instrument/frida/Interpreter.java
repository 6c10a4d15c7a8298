package dsotool.instrument.frida;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import dsotool.instrument.InstrumentException;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** The one Python inside this JVM, with the bridge imported. It is never finalised. */
final class Interpreter {
  private static @Nullable Interpreter running;

  private final CPython api;
  private final String executable;
  private @Nullable Pointer bridgeModule;

  private Interpreter(Python python) {
    String library = python.embeddableLibrary();
    if (Native.POINTER_SIZE != Long.BYTES) {
      throw new InstrumentException("Java is 32-bit");
    }
    executable = python.executable();
    api = CPython.load(library);
    // This is how Python finds its home and its virtual environment. It keeps the pointer.
    Pointer name = new Pointer(Native.malloc((executable.length() + 1L) * Native.WCHAR_SIZE));
    name.setWideString(0, executable);
    api.Py_SetProgramName(name);
    // Without signal handlers, so that Ctrl-C stays the JVM's.
    api.Py_InitializeEx(0);
    // Frida's callbacks would wait for the lock for ever.
    api.PyEval_SaveThread();
  }

  static synchronized boolean isRunning() {
    return running != null;
  }

  static synchronized Interpreter of(Python python) {
    if (running == null) {
      running = new Interpreter(python);
    }
    if (!running.executable.equals(python.executable())) {
      throw new InstrumentException("another Python is embedded already");
    }
    if (running.bridgeModule == null) {
      running.importBridge(python);
    }
    return running;
  }

  /** A new instance of the bridge module's class. The caller owns the reference. */
  Pointer newBridge() {
    try (Turn turn = new Turn()) {
      Pointer type = turn.own(api.PyObject_GetAttrString(checked(bridgeModule), "Bridge"));
      return checked(api.PyObject_CallObject(type, null));
    }
  }

  void submit(Pointer bridge, byte[] command) {
    try (Turn turn = new Turn()) {
      turn.call(bridge, "submit", api.PyBytes_FromStringAndSize(command, command.length));
    }
  }

  byte[] poll(Pointer bridge, long timeoutMillis) {
    try (Turn turn = new Turn()) {
      return bytesOf(turn.call(bridge, "poll", api.PyLong_FromLongLong(timeoutMillis)));
    }
  }

  void release(Pointer bridge) {
    try (Turn turn = new Turn()) {
      turn.own(bridge);
    }
  }

  private void importBridge(Python python) {
    try (Turn turn = new Turn()) {
      Pointer path = turn.own(api.PyList_New(0));
      python
          .path()
          .forEach(each -> api.PyList_Append(path, turn.own(api.PyUnicode_FromString(each))));
      api.PySys_SetObject("path", path);
      PythonScript bridge = PythonScript.BRIDGE;
      Pointer code =
          turn.own(api.Py_CompileString(bridge.source(), bridge.fileName(), CPython.PY_FILE_INPUT));
      bridgeModule = checked(api.PyImport_ExecCodeModule("dso_tool_bridge", code));
    }
  }

  private byte[] bytesOf(Pointer bytes) {
    return api.PyBytes_AsString(bytes).getByteArray(0, Math.toIntExact(api.PyBytes_Size(bytes)));
  }

  private Pointer checked(@Nullable Pointer result) {
    if (result != null) {
      return result;
    }
    Pointer[] value = new Pointer[1];
    api.PyErr_Fetch(new Pointer[1], value, new Pointer[1]);
    Pointer text = value[0] == null ? null : api.PyObject_Repr(value[0]);
    Pointer encoded = text == null ? null : api.PyUnicode_AsUTF8String(text);
    throw new InstrumentException(
        "Python raised " + (encoded == null ? "an error" : new String(bytesOf(encoded), UTF_8)));
  }

  /** Holds the interpreter's lock, and drops the references that were made meanwhile. */
  private final class Turn implements AutoCloseable {
    private final int lockState = api.PyGILState_Ensure();
    private final Deque<Pointer> owned = new ArrayDeque<>();

    Pointer own(@Nullable Pointer result) {
      Pointer object = checked(result);
      owned.push(object);
      return object;
    }

    Pointer call(Pointer object, String method, @Nullable Pointer newArgument) {
      Pointer argument = checked(newArgument);
      Pointer arguments = own(api.PyTuple_New(1));
      api.PyTuple_SetItem(arguments, 0, argument);
      return own(
          api.PyObject_CallObject(own(api.PyObject_GetAttrString(object, method)), arguments));
    }

    @Override
    public void close() {
      owned.forEach(api::Py_DecRef);
      api.PyGILState_Release(lockState);
    }
  }
}
