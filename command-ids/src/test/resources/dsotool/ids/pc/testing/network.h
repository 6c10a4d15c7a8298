// The stream, what Decode is handed, and the commands' base classes. style.h chooses their forms.
#pragma once
#include "foundation.h"

class Stream : public Core::RefCounted {
  DECLARE_CLASS
  // WriteBits, ReadBits and Read, among others that no decoder calls.
  STREAM_SLOTS
};

class BitReader : public Core::RefCounted {
  DECLARE_CLASS
  BitReader(Stream *stream = nullptr) : stream(stream) {}
  u64 settings[READER_PADDING] = {};
  Ptr<Stream> stream;
};

// A Held is a copy of the argument, which for a smart pointer counts a reference.
#if defined(ARGUMENT_STREAM)
using Arg = Stream *;
using Held = Arg;
#define STREAM(a) (a)
#elif defined(ARGUMENT_READER)
using Arg = BitReader *;
using Held = Arg;
#define STREAM(a) (a)->stream
#else
using Arg = const Ptr<BitReader> &;
using Held = Ptr<BitReader>;
#define STREAM(a) (a)->stream
#endif

namespace Net {
class Command : public Core::RefCounted {
  DECLARE_CLASS
  Command();
  virtual int GetId() const = 0; // slot 3
  virtual bool Encode(Arg) const;
  virtual bool Decode(Arg);
  virtual void Slot6(), Slot7(), Slot8(), Slot9(), Slot10(), Slot11(), Slot12();
#if TRAILER_READ_SLOT == 13
  virtual bool ReadTrailer(Arg);
  virtual bool WriteTrailer(Arg) const;
#else
  virtual bool WriteTrailer(Arg) const;
  virtual bool ReadTrailer(Arg);
#endif
  u64 receivedAt = 0;
};

class ActorBase : public Command {
  DECLARE_CLASS
  bool ReadTrailer(Arg) override;
  bool WriteTrailer(Arg) const override;
  u32 actor = ~0u;
};

enum Outcome { Accepted, Refused, Misfit, Unknown };

void Register(const Core::Rtti *, Core::Rtti::Creator, const Core::Rtti *parent);
void Setup();
// Leaves the id of the last command that it met, or -1.
Outcome Receive(const u8 *message, int bits, int *id);
// Off in the file, and on once the client has started.
extern bool extendedProtocol;
}
