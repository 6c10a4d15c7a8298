// What a client sets up before it reads a message. The file holds none of this state.
#include "network.h"

extern "C" {
__declspec(dllimport) void *HeapCreate(u32, size_t, size_t);
__declspec(dllimport) void *HeapAlloc(void *, u32, size_t);
__declspec(dllimport) int HeapFree(void *, u32, void *);
__declspec(dllimport) void InitializeCriticalSection(void *);
__declspec(dllimport) void EnterCriticalSection(void *);
__declspec(dllimport) void LeaveCriticalSection(void *);
__declspec(dllimport) void OutputDebugStringA(const char *);
__declspec(dllimport) void RaiseException(u32, u32, u32, const void *);
__declspec(dllimport) u32 GetCurrentProcessId();
__declspec(dllimport) void *malloc(size_t);
__declspec(dllimport) void free(void *);
__declspec(dllimport) int strcmp(const char *, const char *);
__declspec(dllimport) size_t strlen(const char *);
extern u64 __security_cookie;
}

struct CriticalSection {
  u64 opaque[5];
};

static void *heaps[Memory::HeapCount];
static CriticalSection staticsLock;
static const void *volatile kept;

SHARED void n_barf(const char *expression, const char *file, int line, const char *signature) {
  OutputDebugStringA(expression);
  OutputDebugStringA(file);
  OutputDebugStringA(signature);
  RaiseException(line, 0, 0, nullptr);
}

SHARED void *Memory::Alloc(Heap heap, size_t size) {
  if (heap == Scratch) return malloc(size);
  n_assert(0 != heaps[heap]);
  void *block = HeapAlloc(heaps[heap], 0, size);
  n_assert(0 != block);
  return block;
}

SHARED void Memory::Free(Heap heap, void *block) {
  if (heap == Scratch) return free(block);
  HeapFree(heaps[heap], 0, block);
}

void operator delete(void *block) noexcept { Memory::Free(Memory::Objects, block); }

String::String(const String &other) { Set(other.Text(), other.length); }
String::~String() {
  if (heap) Memory::Free(Memory::Strings, heap);
}
void String::operator=(const String &other) {
  if (this != &other) Set(other.Text(), other.length);
}
bool String::operator<(const String &other) const { return strcmp(Text(), other.Text()) < 0; }
void String::Set(const char *text, int count) { memcpy(Reserve(count), text, count); }
char *String::Reserve(int count) {
  if (heap) Memory::Free(Memory::Strings, heap);
  heap = count < sizeof local ? nullptr : (char *)Memory::Alloc(Memory::Strings, count + 1);
  length = count;
  char *text = heap ? heap : local;
  text[count] = 0;
  return text;
}

struct AtomTable {
  struct Entry {
    Entry *next;
    char text[1];
  };
  CriticalSection lock;
  u32 bucketCount;
  Entry **buckets;
};
static AtomTable *atoms;

void StringAtom::Set(const char *text) {
  n_assert(0 != atoms);
  size_t length = strlen(text);
  u32 hash = 0;
  for (size_t i = 0; i < length; i++) hash = hash * 31 + text[i];
  EnterCriticalSection(&atoms->lock);
  AtomTable::Entry **link = &atoms->buckets[hash % atoms->bucketCount];
  while (*link && strcmp((*link)->text, text)) link = &(*link)->next;
  if (!*link) {
    *link = (AtomTable::Entry *)Memory::Alloc(Memory::Strings, sizeof **link + length);
    (*link)->next = nullptr;
    memcpy((*link)->text, text, length + 1);
  }
  content = (*link)->text;
  LeaveCriticalSection(&atoms->lock);
}

namespace Core {
Rtti::Rtti(const char *name, unsigned fourcc, Creator creator, const Rtti *parent, int size)
    : name(name), fourcc(fourcc), creator(creator), parent(parent), size(size) {
  Net::Register(this, creator, parent);
}
void *Rtti::Allocate() const { return Memory::Alloc(Memory::Objects, size); }
void Keep(const void *pointer) { kept = pointer; }
}

using Initialiser = void (*)();
#pragma section(".CRT$XCA", read)
#pragma section(".CRT$XCZ", read)
__declspec(allocate(".CRT$XCA")) extern const Initialiser firstInitialiser = nullptr;
__declspec(allocate(".CRT$XCZ")) extern const Initialiser lastInitialiser = nullptr;

extern "C" {
int _fltused;
int _purecall() { return 0; }
int atexit(void (*)()) { return 0; }

// The guard of a function's static: 0 at first, -1 while it is made, and then an epoch.
constexpr int FIRST_EPOCH = -0x7FFFFFFF - 1;
__declspec(thread) int _Init_thread_epoch = FIRST_EPOCH;
static int epoch = FIRST_EPOCH;
void _Init_thread_header(int *guard) {
  EnterCriticalSection(&staticsLock);
  if (*guard == 0) *guard = -1;
  else _Init_thread_epoch = epoch;
  LeaveCriticalSection(&staticsLock);
}
void _Init_thread_footer(int *guard) {
  EnterCriticalSection(&staticsLock);
  _Init_thread_epoch = *guard = ++epoch;
  LeaveCriticalSection(&staticsLock);
}

// Returns the function that takes a message, in place of a main loop.
void *start() {
  __security_cookie = (0x9E3779B97F4Aull * GetCurrentProcessId()) & 0xFFFFFFFFFFFF;
  for (void *&heap : heaps) heap = HeapCreate(0, 0, 0);
  InitializeCriticalSection(&staticsLock);
  atoms = (AtomTable *)Memory::Alloc(Memory::Objects, sizeof *atoms);
  InitializeCriticalSection(&atoms->lock);
  atoms->bucketCount = 509;
  atoms->buckets = (AtomTable::Entry **)Memory::Alloc(Memory::Objects, 509 * 8);
  memset(atoms->buckets, 0, 509 * 8);
  const Initialiser *volatile each = &firstInitialiser;
  for (; each != &lastInitialiser; each = each + 1)
    if (*each) (*each)();
  Net::Setup();
  return (void *)Net::Receive;
}
}
