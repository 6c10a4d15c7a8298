// Memory, asserts, smart pointers and containers, in the manner of Nebula3's foundation layer.
#pragma once
#include "engine.h"
#include "style.h"

using u8 = unsigned char;
using i8 = signed char;
using u16 = unsigned short;
using i16 = short;
using u32 = unsigned;
using i32 = int;
using u64 = unsigned long long;
using i64 = long long;
using f32 = float;
using f64 = double;

#define SHARED __declspec(noinline)
#define INLINED __forceinline

// Not declared as imports, so calls go through the linker's jump.
extern "C" void *memcpy(void *, const void *, size_t);
extern "C" void *memset(void *, int, size_t);

void n_barf(const char *expression, const char *file, int line, const char *signature);
#define n_assert(holds) \
  do { if (!(holds)) n_barf(#holds, "code\\network\\commands.cc", __LINE__, __FUNCSIG__); } while (0)

inline void *operator new(size_t, void *place) noexcept { return place; }

namespace Memory {
enum Heap { Objects, Strings, Arrays, Scratch, HeapCount };
void *Alloc(Heap, size_t);
void Free(Heap, void *);
}

template <class T> class Ptr {
public:
  Ptr() = default;
  Ptr(T *object) : object(object) { Hold(); }
  Ptr(const Ptr &other) : object(other.object) { Hold(); }
  ~Ptr() {
    if (object && __atomic_sub_fetch(&object->references, 1, __ATOMIC_SEQ_CST) == 0) delete object;
  }
  void operator=(const Ptr &) = delete;
  INLINED T *operator->() const {
    n_assert(0 != object);
    return object;
  }

private:
  void Hold() {
    if (object) __atomic_add_fetch(&object->references, 1, __ATOMIC_SEQ_CST);
  }
  T *object = nullptr;
};

// Short texts lie in the object, and long ones on a heap.
class String {
public:
  String() { local[0] = 0; }
  String(const String &other);
  ~String();
  void operator=(const String &other);
  bool operator<(const String &other) const;
  void Set(const char *text, int count);
  char *Reserve(int count);
  const char *Text() const { return heap ? heap : local; }
  int Length() const { return length; }

private:
  char *heap = nullptr;
  char local[20];
  int length = 0;
};

// A text in the table that start-up makes.
struct StringAtom {
  void Set(const char *text);
  bool operator<(const StringAtom &other) const { return content < other.content; }
  const char *content = nullptr;
};

template <class T> class Array {
public:
  Array() = default;
  Array(const Array &other) { *this = other; }
  SHARED ~Array() { Drop(); }
  SHARED void operator=(const Array &other) {
    Drop();
    for (int i = 0; i < other.size; i++) Append(other.elements[i]);
  }
  INLINED T &operator[](int index) const {
    n_assert(elements && index < size);
    return elements[index];
  }
  int Size() const { return size; }
  void Append(const T &element) {
    if (size == capacity) GrowTo(capacity ? 2 * capacity : 2);
    new (elements + size++) T(element);
  }
  void Insert(int index, const T &element) {
    Append(element);
    for (int i = size - 1; i > index; i--) elements[i] = elements[i - 1];
    elements[index] = element;
  }
  void Fill(int count) {
    if (count > capacity) GrowTo(count);
    while (size < count) new (elements + size++) T();
  }
  SHARED void GrowTo(int count) {
    T *grown = (T *)Memory::Alloc(Memory::Arrays, count * sizeof(T));
    int kept = size;
    if constexpr (__is_trivially_copyable(T)) {
      if (kept) memcpy(grown, elements, kept * sizeof(T));
    } else {
      for (int i = 0; i < kept; i++) new (grown + i) T(elements[i]);
    }
    Drop();
    elements = grown;
    size = kept;
    capacity = count;
  }

private:
  void Drop() {
    for (int i = 0; i < size; i++) elements[i].~T();
    if (elements) Memory::Free(Memory::Arrays, elements);
    elements = nullptr;
    size = capacity = 0;
  }
  int capacity = 0;
  int size = 0;
  T *elements = nullptr;
};
