// The base classes. ROOT_NAME is the name that the base of all commands registers under.
#include "engine.h"

Core::Rtti Core::RefCounted::RTTI("Core::RefCounted", 'REFC', Create, nullptr, sizeof(RefCounted));
GET_RTTI(Core::RefCounted)
CREATE(Core::RefCounted)
Core::RefCounted::~RefCounted() {}
void Core::RefCounted::Discard() { references = 0; }

namespace Network {
Core::Rtti Command::RTTI(ROOT_NAME, 0u, nullptr, &Core::RefCounted::RTTI, 0);
GET_RTTI(Command)
Command::Command() { Core::Keep(this); }
void Command::Encode(void *) const {}
void Command::Decode(void *) {}
void Command::Slot6() {}
void Command::Slot7() {}
void Command::Slot8() {}
void Command::Slot9() {}
void Command::Slot10() {}
void Command::Slot11() {}
void Command::Slot12() {}
void Command::EncodeActor(void *) const {}
void Command::DecodeActor(void *) {}
}
