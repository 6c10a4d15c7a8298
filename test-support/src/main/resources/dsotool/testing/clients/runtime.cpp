// Compiled apart from the classes, so that none of this is inlined into them.
#include "engine.h"

static const void *volatile kept;
static volatile int lockDepth;
static char heap[1 << 16];
static size_t heapUsed;

namespace Core {
Rtti::Rtti(const char *name, unsigned fourcc, Creator creator, const Rtti *parent, int size)
    : name(name), fourcc(fourcc), creator(creator), parent(parent), size(size) {
  Keep(this);
}

Rtti::Rtti(const char *name, Creator creator, const Rtti *parent, int size)
    : Rtti(name, 0, creator, parent, size) {}

void *Rtti::Allocate() const {
  if (heapUsed + size > sizeof heap) return nullptr;
  heapUsed += size;
  return heap + heapUsed - size;
}

void Lock() {
  while (lockDepth) {}
  lockDepth = 1;
}
void Unlock() { lockDepth = 0; }
void Keep(const void *pointer) { kept = pointer; }
}

void operator delete(void *) noexcept {}

extern "C" {
int _fltused;
int _purecall() { return 0; }
int atexit(void (*)()) { return 0; }
void *memset(void *to, int value, size_t count) {
  for (size_t i = 0; i < count; i++) ((volatile char *)to)[i] = (char)value;
  return to;
}
int start() { return 0; }
}
