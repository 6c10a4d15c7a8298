// One class for each shape that a client's code can take. ShapesTest lists what must be found.
#include "engine.h"

using Core::RefCounted;
using Core::Rtti;
using Network::Command;
#define NOINLINE __declspec(noinline)

// Names: with namespaces and without, and one the suffix of another.
class MoveCommand : public Command { DECLARE_CLASS ID(0x5F) HAS_ACTOR };
IMPLEMENT_CLASS(MoveCommand, 'MOVE', Command)
namespace Commands { class ForcedMoveCommand : public Command { DECLARE_CLASS ID(0x60) }; }
IMPLEMENT_CLASS(Commands::ForcedMoveCommand, 'FMOV', Command)
namespace Game::PVP { class Challenge : public Command { DECLARE_CLASS ID(0x176) }; }
IMPLEMENT_CLASS(Game::PVP::Challenge, 0u, Command)

// Ids that optimisers spell in other ways.
class ZeroCommand : public Command { DECLARE_CLASS ID(0) };
IMPLEMENT_CLASS(ZeroCommand, 'ZERO', Command)
class OneCommand : public Command { DECLARE_CLASS ID(1) };
IMPLEMENT_CLASS(OneCommand, 'ONE_', Command)

// A constructor that is called, and a subclass whose base stores a valid vtable first.
class SkillCommand : public Command {
  DECLARE_CLASS ID(0x40) HAS_ACTOR
  NOINLINE SkillCommand() { Core::Keep(this); }
};
IMPLEMENT_CLASS(SkillCommand, 'SKIL', Command)
class TargetSkillCommand : public SkillCommand { DECLARE_CLASS ID(0x41) };
IMPLEMENT_CLASS(TargetSkillCommand, 'TSKL', SkillCommand)
class DebugSkillCommand : public SkillCommand { DECLARE_CLASS };
IMPLEMENT_CLASS(DebugSkillCommand, 'DSKL', SkillCommand)

// Creators: through a jump, between lock calls, and absent.
class ForwardedCommand : public Command {
  DECLARE_CLASS ID(0x10)
  NOINLINE static ForwardedCommand *Make() { return new ForwardedCommand; }
};
REGISTER(ForwardedCommand, 'FORW', Command) GET_RTTI(ForwardedCommand)
RefCounted *ForwardedCommand::Create() { return Make(); }

class LockedCommand : public Command { DECLARE_CLASS ID(0x11) };
REGISTER(LockedCommand, 'LOCK', Command) GET_RTTI(LockedCommand)
RefCounted *LockedCommand::Create() {
  Core::Lock();
  RefCounted *made = new LockedCommand;
  Core::Unlock();
  return made;
}

class InventoryInfoCommand : public Command { DECLARE_CLASS ID(0x54) HAS_ACTOR };
Rtti InventoryInfoCommand::RTTI("InventoryInfoCommand", 'IvIC', nullptr, &Command::RTTI, 40);
GET_RTTI(InventoryInfoCommand)
class SizelessCommand : public Command { DECLARE_CLASS ID(0x55) };
IMPLEMENT_ABSTRACT_CLASS(SizelessCommand, Command)

// Other vtables: of a member, of a second base, and of an object that the constructor makes.
struct Observer {
  virtual int A() { return 1; }
  virtual int B() { return 2; }
  virtual int C() { return 3; }
  virtual int D() { return 0x777; }
};
class CompositeCommand : public Command, public Observer {
  DECLARE_CLASS ID(0x20)
  Observer member;
  int cells[40];
  RefCounted *inner;
  CompositeCommand() {
    for (int &cell : cells) Core::Keep(&cell);
    inner = MoveCommand::Create();
  }
};
IMPLEMENT_CLASS(CompositeCommand, 'COMP', Command)

// An abstract class between the root and a command.
class ItemCommand : public Command {
  DECLARE_CLASS HAS_ACTOR
  ItemCommand() { Core::Keep(this); }
};
IMPLEMENT_ABSTRACT_CLASS(ItemCommand, Command)
class PickupItemCommand : public ItemCommand { DECLARE_CLASS ID(0x30) };
IMPLEMENT_CLASS(PickupItemCommand, 'PICK', ItemCommand)

// An initialiser of its own, and the overload without a fourcc.
class AloneCommand : public Command { DECLARE_CLASS ID(0x12) };
__declspec(selectany) IMPLEMENT_CLASS(AloneCommand, 'ALON', Command)
class PlainCommand : public Command { DECLARE_CLASS ID(0x13) };
Rtti PlainCommand::RTTI("PlainCommand", PlainCommand::Create, &Command::RTTI, 40);
GET_RTTI(PlainCommand) CREATE(PlainCommand)

// A GetRtti that is no constant leaves only the creator.
class IndirectCommand : public Command { DECLARE_CLASS ID(0x14) };
REGISTER(IndirectCommand, 'INDI', Command) CREATE(IndirectCommand)
Rtti *volatile indirectRtti = &IndirectCommand::RTTI;
Rtti *IndirectCommand::GetRtti() const { return indirectRtti; }

// A subclass with no Rtti of its own makes a second vtable for one GetRtti.
class OpenCommand : public Command { DECLARE_CLASS ID(0x15) };
IMPLEMENT_CLASS(OpenCommand, 'OPEN', Command)
class UnregisteredOpen : public OpenCommand { ID(0x666) };

// Commands whose id cannot be told.
int configuredId = 0x70;
class VariableCommand : public Command { DECLARE_CLASS ID(configuredId) };
IMPLEMENT_CLASS(VariableCommand, 'VARI', Command)
class EitherCommand : public Command { DECLARE_CLASS ID(references ? 0x71 : 0x79) };
IMPLEMENT_CLASS(EitherCommand, 'EITH', Command)
class HugeCommand : public Command { DECLARE_CLASS ID(0x10072) };
IMPLEMENT_CLASS(HugeCommand, 'HUGE', Command)
class CrossedCommand : public Command { DECLARE_CLASS ID(0x73) };
Rtti CrossedCommand::RTTI("CrossedCommand", 'CROS', OneCommand::Create, &Command::RTTI, 40);
GET_RTTI(CrossedCommand)
class TwinCommand : public Command { DECLARE_CLASS ID(0x74) };
Rtti TwinCommand::RTTI("TwinCommand", 'TWIN', nullptr, &Command::RTTI, 40);
GET_RTTI(TwinCommand)
class UnregisteredTwin : public TwinCommand { ID(0x75) };

// No commands, though slot 3 is a constant and the linker folds it with a command's.
namespace Db {
class Sqlite3Command : public RefCounted { DECLARE_CLASS virtual int Kind() const { return 0x5F; } };
}
IMPLEMENT_CLASS(Db::Sqlite3Command, 'S3CM', RefCounted)
class Texture : public RefCounted { DECLARE_CLASS virtual int Kind() const { return 0x40; } };
IMPLEMENT_CLASS(Texture, 'TEXT', RefCounted)

// Names and Rtti objects also go to other functions, and more often than to the constructor.
struct Logger {
  NOINLINE void Log(const char *name, unsigned level, Rtti::Creator creator, const Rtti *type) {
    Core::Keep(name), Core::Keep((char *)this + level), Core::Keep((void *)creator), Core::Keep(type);
  }
} logger;
#define LOG(name) logger.Log(name, __COUNTER__, MoveCommand::Create, nullptr);
#define LOG4(name) LOG(name) LOG(name) LOG(name) LOG(name)
#define LOG16(name) LOG4(name) LOG4(name) LOG4(name) LOG4(name)

static int used = [] {
  LOG16("GhostCommand") LOG16("MoveCommand") LOG16("Network::Command")
  Core::Keep(&MoveCommand::RTTI);
  Core::Keep(new InventoryInfoCommand), Core::Keep(new SizelessCommand);
  Core::Keep(new UnregisteredOpen), Core::Keep(new CrossedCommand);
  Core::Keep(new TwinCommand), Core::Keep(new UnregisteredTwin);
  return 0;
}();
