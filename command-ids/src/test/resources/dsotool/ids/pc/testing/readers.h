// The ways to read a value. Each is a class with the member's Type and a static Read.
#pragma once
#include "network.h"

extern "C" {
bool ReadBehindCookie(Arg, void *to, int bits);
bool ReadStringOnStack(Arg, String &to);
bool ReadFloatsInPieces(Arg, f32 *to, int count);
bool ReadEnumByTable(Arg, i32 &to);
bool ReadChoiceByTable(Arg, void *to);
}

template <class T> constexpr int WIDTH = 8 * sizeof(T);
template <> constexpr int WIDTH<bool> = 1;

template <class T> struct Inlined {
  using Type = T;
  INLINED static bool Read(Arg a, T &v) { return STREAM(a)->ReadBits(&v, WIDTH<T>); }
};

template <class T> struct TailCalled {
  using Type = T;
  SHARED static bool Read(Arg a, T &v) { return STREAM(a)->ReadBits(&v, WIDTH<T>); }
};

template <class T> struct Shared {
  using Type = T;
  SHARED static bool Read(Arg a, T &v) {
    Held held = a;
    T value = 0;
    if (!STREAM(held)->ReadBits(&value, WIDTH<T>)) return false;
    v = value;
    return true;
  }
};

template <class T> struct ThroughLocal {
  using Type = T;
  INLINED static bool Read(Arg a, T &v) {
    T value = 0;
    bool ok = Shared<T>::Read(a, value);
    v = value;
    return ok;
  }
};

template <class T> struct BehindCookie {
  using Type = T;
  INLINED static bool Read(Arg a, T &v) { return ReadBehindCookie(a, &v, WIDTH<T>); }
};

// A number that is kept in another type, and scaled.
template <class Wire, class Kept> struct Converted {
  using Type = Kept;
  static bool Read(Arg a, Kept &v) {
    Wire value = 0;
    if (!TailCalled<Wire>::Read(a, value)) return false;
    v = (Kept)(value * 0.125f + 0.5f);
    return true;
  }
};

template <int leastTenths, int mostTenths> struct FloatWithin {
  using Type = f32;
  SHARED static bool Read(Arg a, f32 &v) {
    return Inlined<f32>::Read(a, v) && v >= leastTenths / 10.0f && v <= mostTenths / 10.0f;
  }
};

template <int first, int last> struct RefusingEnum {
  using Type = i32;
  SHARED static bool Read(Arg a, i32 &v) {
    i8 value = 0;
    if (!Inlined<i8>::Read(a, value) || value < first || value > last) return false;
    v = value;
    return true;
  }
};

template <int last> struct SubstitutingEnum {
  using Type = i32;
  SHARED static bool Read(Arg a, i32 &v) {
    i8 value = 0;
    bool ok = Shared<i8>::Read(a, value);
    v = value < 0 || value > last ? -1 : value;
    return ok;
  }
};

template <int last> struct AssertingEnum {
  using Type = i32;
  static bool Read(Arg a, i32 &v) {
    i8 value = 0;
    if (!TailCalled<i8>::Read(a, value)) return false;
    n_assert(value >= 0 && value <= last);
    v = value;
    return true;
  }
};

struct EnumByTable {
  using Type = i32;
  INLINED static bool Read(Arg a, i32 &v) { return ReadEnumByTable(a, v); }
};

INLINED bool ReadBytes(Arg a, void *to, int count) {
  return STRINGS_BY_BYTES ? STREAM(a)->Read(to, count) != 0 : STREAM(a)->ReadBits(to, 8 * count);
}

struct ScratchString {
  using Type = String;
  SHARED static bool Read(Arg a, String &v) {
    Held held = a;
    u16 length = 0;
    if (!Inlined<u16>::Read(held, length)) return false;
    char *scratch = (char *)Memory::Alloc(Memory::Scratch, length + 1);
    memset(scratch, 0, length + 1);
    // Asks even for no bytes, and then pays no heed to the answer.
    bool ok = ReadBytes(held, scratch, length) || length == 0;
    if (ok) v.Set(scratch, length);
    Memory::Free(Memory::Scratch, scratch);
    return ok;
  }
};

// Its buffer makes the compiler add a stack cookie.
struct BufferedString {
  using Type = String;
  SHARED static bool Read(Arg a, String &v) {
    char buffer[128];
    u16 length = 0;
    if (!Shared<u16>::Read(a, length)) return false;
    if (length >= sizeof buffer) return ReadBytes(a, v.Reserve(length), length);
    if (length > 0 && !ReadBytes(a, buffer, length)) return false;
    v.Set(buffer, length);
    return true;
  }
};

struct StackString {
  using Type = String;
  INLINED static bool Read(Arg a, String &v) { return ReadStringOnStack(a, v); }
};

struct InternedString {
  using Type = StringAtom;
  SHARED static bool Read(Arg a, StringAtom &v) {
    // The guard of this static is thread-local data, reached through gs.
    static const StringAtom empty = [] {
      StringAtom atom;
      atom.Set("");
      return atom;
    }();
    String text;
    if (!ScratchString::Read(a, text)) return false;
    if (text.Length() == 0) v = empty;
    else v.Set(text.Text());
    return true;
  }
};

struct Guid {
  struct Type {
    u8 bytes[16];
  };
  SHARED static bool Read(Arg a, Type &v) {
    u16 length = 0;
    return TailCalled<u16>::Read(a, length) && length == sizeof v && ReadBytes(a, &v, length);
  }
};

template <int count> struct FloatsInPieces {
  struct Type {
    f32 values[count];
  };
  INLINED static bool Read(Arg a, Type &v) { return ReadFloatsInPieces(a, v.values, count); }
};
