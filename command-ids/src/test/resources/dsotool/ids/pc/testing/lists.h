// The ways to read many values, or one that is optional. `outer` are the values of enclosing
// records that an element's conditions need.
#pragma once
#include "readers.h"

template <class Wire, u32 least, u32 most> struct Count {
  INLINED static bool Read(Arg a, int &count) {
    Wire value = 0;
    if (!Shared<Wire>::Read(a, value) || value > most || value < least) return false;
    count = value;
    return true;
  }
};

template <class C, class E> struct FilledList {
  using Type = Array<typename E::Type>;
  template <class... Outer> SHARED static bool Read(Arg a, Type &v, Outer... outer) {
    int count;
    if (!C::Read(a, count)) return false;
    v.Fill(count);
    // The array, and not the count, says when to stop.
    for (int i = 0; i < v.Size(); i++)
      if (!E::Read(a, v[i], outer...)) return false;
    return true;
  }
};

template <class C, class E> struct AppendedList {
  using Type = Array<typename E::Type>;
  template <class... Outer> static bool Read(Arg a, Type &v, Outer... outer) {
    int count;
    if (!C::Read(a, count)) return false;
    while (count-- > 0) {
      typename E::Type element{};
      if (!E::Read(a, element, outer...)) return false;
      v.Append(element);
    }
    return true;
  }
};

// Makes room first, and reads on after an element has failed.
template <class C, class E> struct ReservedList {
  using Type = Array<typename E::Type>;
  template <class... Outer> SHARED static bool Read(Arg a, Type &v, Outer... outer) {
    int count = 0;
    bool ok = C::Read(a, count);
    if (count > 0) v.GrowTo(count);
    for (int i = 0; i < count; i++) {
      typename E::Type element{};
      ok &= E::Read(a, element, outer...);
      v.Append(element);
    }
    return ok;
  }
};

template <class C, class K, class V> struct SortedDictionary {
  struct Pair {
    typename K::Type key{};
    typename V::Type value{};
  };
  using Type = Array<Pair>;
  template <class... Outer> SHARED static bool Read(Arg a, Type &v, Outer... outer) {
    int count;
    if (!C::Read(a, count)) return false;
    for (int i = 0; i < count; i++) {
      Pair pair;
      if (!K::Read(a, pair.key) || !V::Read(a, pair.value, outer...)) return false;
      int low = 0, high = v.Size();
      while (low < high) {
        int middle = (low + high) / 2;
        if (v[middle].key < pair.key) low = middle + 1;
        else high = middle;
      }
      v.Insert(low, pair);
    }
    return true;
  }
};

template <int count, class E> struct FixedArray {
  struct Type {
    typename E::Type elements[count];
  };
  template <class... Outer> static bool Read(Arg a, Type &v, Outer... outer) {
    for (auto &element : v.elements)
      if (!E::Read(a, element, outer...)) return false;
    return true;
  }
};

// An optional record behind a smart pointer, made when it is first read.
template <class E> struct Boxed {
  struct Box : Core::RefCounted {
    typename E::Type value{};
  };
  struct Type {
    Type() = default;
    Type(const Type &) = default;
    void operator=(const Type &other) { Set(other.box); }
    void Set(Ptr<Box> other) {
      box.~Ptr();
      new (&box) Ptr<Box>(other);
    }
    Ptr<Box> box;
  };
  template <class... Outer> static bool Read(Arg a, Type &v, Outer... outer) {
    v.Set(::new (Memory::Alloc(Memory::Objects, sizeof(Box))) Box);
    return E::Read(a, v.box->value, outer...);
  }
};
