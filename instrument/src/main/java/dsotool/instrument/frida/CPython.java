package dsotool.instrument.frida;

import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The part of CPython's stable ABI that embedding needs. A null result means a pending error.
 * Py_ssize_t is a long here, which confines embedding to 64-bit systems.
 */
interface CPython extends Library {
  int RTLD_NOW_AND_GLOBAL = 0x102;
  int PY_FILE_INPUT = 257;

  static CPython load(String library) {
    // Extension modules find Python's symbols only if those are global. Windows has no such flag.
    return Native.load(
        library,
        CPython.class,
        Platform.isWindows()
            ? Map.of(OPTION_STRING_ENCODING, "UTF-8")
            : Map.of(OPTION_STRING_ENCODING, "UTF-8", OPTION_OPEN_FLAGS, RTLD_NOW_AND_GLOBAL));
  }

  void Py_SetProgramName(Pointer wideName);

  void Py_InitializeEx(int installSignalHandlers);

  Pointer PyEval_SaveThread();

  int PyGILState_Ensure();

  void PyGILState_Release(int state);

  @Nullable Pointer Py_CompileString(String source, String fileName, int start);

  @Nullable Pointer PyImport_ExecCodeModule(String name, Pointer code);

  int PySys_SetObject(String name, Pointer value);

  @Nullable Pointer PyObject_GetAttrString(Pointer object, String name);

  @Nullable Pointer PyObject_CallObject(Pointer callable, @Nullable Pointer arguments);

  @Nullable Pointer PyObject_Repr(Pointer object);

  @Nullable Pointer PyTuple_New(long size);

  /** Takes over the reference to the item. */
  int PyTuple_SetItem(Pointer tuple, long index, Pointer item);

  @Nullable Pointer PyList_New(long size);

  int PyList_Append(Pointer list, Pointer item);

  @Nullable Pointer PyLong_FromLongLong(long value);

  @Nullable Pointer PyUnicode_FromString(String text);

  @Nullable Pointer PyUnicode_AsUTF8String(Pointer text);

  @Nullable Pointer PyBytes_FromStringAndSize(byte[] bytes, long size);

  long PyBytes_Size(Pointer bytes);

  Pointer PyBytes_AsString(Pointer bytes);

  void PyErr_Fetch(Pointer[] type, Pointer[] value, Pointer[] traceback);

  void Py_DecRef(Pointer object);
}
