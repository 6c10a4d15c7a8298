// RakNetStream, the command factory, and the loop that takes a message apart.
#include "network.h"

Core::Rtti Core::RefCounted::RTTI("Core::RefCounted", 'REFC', Create, nullptr, sizeof(RefCounted));
GET_RTTI(Core::RefCounted)
CREATE(Core::RefCounted)
Core::RefCounted::~RefCounted() {}
void Core::RefCounted::Discard() { references = 0; }

IMPLEMENT_ABSTRACT_CLASS(Stream, Core::RefCounted)
IMPLEMENT_CLASS(BitReader, 'BTRD', Core::RefCounted)

class RakNetStream : public Stream {
  DECLARE_CLASS
  bool WriteBits(const void *, int) override { return false; }
  SHARED bool ReadBits(void *to, int bits) override { return Take((u8 *)to, bits); }
  SHARED int Read(void *to, int bytes) override {
    return (READ_CALLS_READ_BITS ? ReadBits(to, 8 * bytes) : Take((u8 *)to, 8 * bytes)) ? bytes : 0;
  }

  // As in RakNet, a read of nothing fails, and a last part of a byte goes into its low bits.
  INLINED bool Take(u8 *to, int bits) {
    if (bits <= 0 || bits > length - position) return false;
    for (int i = 0; i < bits; i++, position++) {
      int bit = data[position / 8] >> (7 - position % 8) & 1;
      to[i / 8] = (i % 8 ? to[i / 8] << 1 : 0) | bit;
    }
    return true;
  }
  const u8 *data = nullptr;
  int length = 0;
  int position = 0;
};
IMPLEMENT_CLASS(RakNetStream, 'RNST', Stream)

// For the readers in assembly, which know nothing of the argument's form.
extern "C" bool ReadBitsOf(Arg a, void *to, int bits) { return STREAM(a)->ReadBits(to, bits); }
extern "C" bool ReadBytesOf(Arg a, void *to, int bytes) {
  return STRINGS_BY_BYTES ? STREAM(a)->Read(to, bytes) != 0 : STREAM(a)->ReadBits(to, 8 * bytes);
}
extern "C" void SetString(String &to, const char *text, int count) { to.Set(text, count); }

namespace Net {
Core::Rtti Command::RTTI("Network::Command", 0u, nullptr, &Core::RefCounted::RTTI, 0);
GET_RTTI(Command)
SHARED Command::Command() { Core::Keep(this); }
bool Command::Encode(Arg) const { return true; }
bool Command::Decode(Arg) { return true; }
void Command::Slot6() {}
void Command::Slot7() {}
void Command::Slot8() {}
void Command::Slot9() {}
void Command::Slot10() {}
void Command::Slot11() {}
void Command::Slot12() {}
bool Command::ReadTrailer(Arg) { return true; }
bool Command::WriteTrailer(Arg) const { return true; }

IMPLEMENT_ABSTRACT_CLASS(ActorBase, Command)
bool ActorBase::ReadTrailer(Arg a) { return STREAM(a)->ReadBits(&actor, 32); }
bool ActorBase::WriteTrailer(Arg a) const { return STREAM(a)->WriteBits(&actor, 32); }

struct Registration {
  const Core::Rtti *rtti;
  Core::Rtti::Creator creator;
  const Core::Rtti *parent;
};
static Registration classes[2048];
static int classCount;
static Core::Rtti::Creator creators[1 << 16];
bool extendedProtocol;

void Register(const Core::Rtti *rtti, Core::Rtti::Creator creator, const Core::Rtti *parent) {
  classes[classCount++] = {rtti, creator, parent};
}

static bool IsCommand(const Core::Rtti *rtti) {
  for (int i = 0; i < classCount; i++)
    if (classes[i].rtti == rtti) return rtti == &Command::RTTI || IsCommand(classes[i].parent);
  return false;
}

void Setup() {
  extendedProtocol = true;
  for (int i = 0; i < classCount; i++) {
    if (!classes[i].creator || !IsCommand(classes[i].rtti)) continue;
    Ptr<Command> sample = (Command *)classes[i].creator();
    creators[sample->GetId()] = classes[i].creator;
  }
}

Outcome Receive(const u8 *message, int bits, int *id) {
  RakNetStream *stream = (RakNetStream *)RakNetStream::Create();
  stream->data = message;
  stream->length = bits;
  BitReader *reader = new BitReader(stream);
  Ptr<BitReader> owner = reader;
#if defined(ARGUMENT_STREAM)
  Arg a = stream;
#elif defined(ARGUMENT_READER)
  Arg a = reader;
#else
  Arg a = owner;
#endif
  *id = -1;
  u8 kind = 0;
  if (!stream->ReadBits(&kind, 8) || (kind != 0x84 && kind != 0x85 && kind != 0x8B)) return Misfit;
  do {
    u16 next;
    if (!stream->ReadBits(&next, 16)) return Misfit;
    *id = next;
    if (!creators[next]) return Unknown;
    Ptr<Command> command = (Command *)creators[next]();
    if (!command->Decode(a) || (kind != 0x8B && !command->ReadTrailer(a))) return Refused;
    u8 end = 0;
    if (kind == 0x85 && (!stream->ReadBits(&end, 8) || end != 0xFF)) return Misfit;
  } while (kind == 0x85 && bits - stream->position >= 16);
  return stream->position == bits ? Accepted : Misfit;
}
}
