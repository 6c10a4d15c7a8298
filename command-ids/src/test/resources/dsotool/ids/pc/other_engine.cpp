// A second dialect of the engine, sharing nothing with engine.h: a FourCC class, array creators,
// Rtti objects with destructors, 16-bit ids from a template, and no "Network::Command".
using size_t = decltype(sizeof 0);
#define OPAQUE __attribute__((noinline, optnone))

static void *volatile seen;
OPAQUE void see(const void *pointer) { seen = (void *)pointer; }
OPAQUE void fail(const char *why) { for (;;) see(why); }

// Returns the same address each time, which a tracer must not take for the same object.
OPAQUE __attribute__((weak)) void *operator new(size_t) { static char arena[4096]; return arena; }
void operator delete(void *) noexcept {}
extern "C" {
int _purecall() { return 0; }
OPAQUE int atexit(void (*function)()) { see((void *)function); return 0; }
void _chkstk() {}
int start() { return 0; }
}

struct FourCC {
  unsigned code;
  FourCC(unsigned code) : code(code) {}
#ifdef COPIED_FOURCC
  FourCC(const FourCC &other) : code(other.code) {}
#endif
};

struct Object;
struct Type {
  OPAQUE Type(const char *name, FourCC code, Object *(*one)(), Object *(*many)(int),
              const Type *base, size_t size) {
    see(this), see(name), see(&code), see((void *)one), see((void *)many), see(base), see(&size);
  }
  OPAQUE ~Type() { see(this); }
};

struct Object {
  static Type type;
  virtual const Type *TypeOf() const { return &type; }
  virtual void Retain() { ++count; }
  virtual void Release() { --count; }
  int count = 1;
};
Type Object::type("Core::RefCounted", 'OBJ ', nullptr, nullptr, nullptr, 0);

struct Packet : Object {
  static Type type;
  Packet() { see(this); }
  const Type *TypeOf() const override { return &type; }
  virtual unsigned short Opcode() const { return 0xFFFF; }
};
Type Packet::type("Net::Packet", 0u, nullptr, nullptr, &Object::type, 0);

template <class T> Object *make() {
  T *made = new T;
  if (!made) fail("made != 0");
  made->Retain();
  return made;
}
template <class T> Object *makeMany(int) { return new T; }

template <unsigned short Id, class Base> struct Numbered : Base {
  unsigned short Opcode() const override { return Id; }
};

#define PACKET(name, id, base, ...)                                              \
  struct name : Numbered<id, base> {                                             \
    static Type type;                                                            \
    const Type *TypeOf() const override { return &type; }                        \
    __VA_ARGS__                                                                  \
  };                                                                             \
  Type name::type("Net::" #name, 'P000' + id % 10, make<name>, makeMany<name>, &base::type, sizeof(name));

// Enough other start-up work to put a register's load far from its use.
#define BUSY(name) static int name = [] { _Pragma("unroll") for (int i = 0; i < 90; i++) seen = (char *)0 + i; return 0; }();

PACKET(PingCommand, 3, Packet)
BUSY(first)
PACKET(PongCommand, 300, Packet, Object *reply = new PingCommand;)
BUSY(second)
PACKET(ActorCommand, 17, Packet)
PACKET(WalkCommand, 18, ActorCommand, int path[9] = {1, 2, 3};)
PACKET(RunCommand, 19, WalkCommand, RunCommand() { see(this); })
PACKET(JumpCommand, 20, ActorCommand)
PACKET(SwimCommand, 21, ActorCommand)
PACKET(FlyCommand, 22, ActorCommand)
BUSY(third)
PACKET(BuiltinCommand, 1234, Packet)

// With so few classes, most descendants of the base of all are named like commands too.
struct ShellCommand : Object {
  static Type type;
  const Type *TypeOf() const override { return &type; }
  virtual int ExitCode() const { return 17; }
};
Type ShellCommand::type("Os::ShellCommand", 'SHEL', make<ShellCommand>, nullptr, &Object::type, 16);
