// Just enough of a Nebula3-style class system for a client to be compiled without any SDK.
#pragma once

using size_t = decltype(sizeof 0);

namespace Core {
class RefCounted;

class Rtti {
public:
  using Creator = RefCounted *(*)();
  Rtti(const char *name, unsigned fourcc, Creator creator, const Rtti *parent, int size);
  Rtti(const char *name, Creator creator, const Rtti *parent, int size);
  void *Allocate() const;

private:
  const char *name;
  unsigned fourcc;
  Creator creator;
  const Rtti *parent;
  int size;
};

void Lock();
void Unlock();
// Lets a pointer escape, so that the optimiser keeps what was stored behind it.
void Keep(const void *);
}

#define DECLARE_CLASS                                                          \
public:                                                                        \
  static Core::Rtti RTTI;                                                      \
  static Core::RefCounted *Create();                                           \
  static void *operator new(size_t) noexcept { return RTTI.Allocate(); }       \
  virtual Core::Rtti *GetRtti() const;

#define GET_RTTI(type) Core::Rtti *type::GetRtti() const { return &RTTI; }
#define CREATE(type) Core::RefCounted *type::Create() { return new type; }
#define REGISTER(type, fourcc, base) \
  Core::Rtti type::RTTI(#type, fourcc, type::Create, &base::RTTI, sizeof(type));
#define IMPLEMENT_CLASS(type, fourcc, base) REGISTER(type, fourcc, base) GET_RTTI(type) CREATE(type)
#define IMPLEMENT_ABSTRACT_CLASS(type, base) \
  Core::Rtti type::RTTI(#type, 0u, nullptr, &base::RTTI, 0); GET_RTTI(type)

namespace Core {
class RefCounted {
  DECLARE_CLASS
  virtual ~RefCounted();
  virtual void Discard();
  int references = 0;
};
}

namespace Network {
class Command : public Core::RefCounted {
  DECLARE_CLASS
  Command();
  virtual int GetId() const = 0; // slot 3
  virtual void Encode(void *stream) const;
  virtual void Decode(void *stream);
  virtual void Slot6(), Slot7(), Slot8(), Slot9(), Slot10(), Slot11(), Slot12();
  virtual void EncodeActor(void *stream) const; // slot 13
  virtual void DecodeActor(void *stream);
};
}

#define ID(value) int GetId() const override { return value; }
#define HAS_ACTOR                                                              \
  unsigned actor;                                                              \
  void EncodeActor(void *stream) const override { *(unsigned *)stream = actor; } \
  void DecodeActor(void *stream) override { actor = *(unsigned *)stream; }
