-- The messages that travel in frames: RakNet's own and the game's.

local Reader = require("reader")
local commands = require("commands")
local fields = require("fields")
local forms = require("forms")
local hello = require("hello")

local messages = {}

local CLOCK, HELLO = 0x1B, 0x8A
local CLOCK_INNER_ID = 0x83

local ID = fields.declare("dso.message_id", "Message id", "uint8", nil, { base = base.HEX })
local NAME = fields.declare("dso.message_name", "Message", "string")

local function described(parent, name, words)
  return { name = name, read = forms.compile(forms.record(words), fields.path(parent, name), name) }
end

local function clock(words)
  local message = described("dso", "Clock", words)
  local read = message.read
  function message.read(reader, tree)
    if read(reader, tree).innerId ~= CLOCK_INNER_ID then
      Reader.fail("the timestamp is not followed by the game's clock")
    end
  end
  return message
end

local RAKNET = "dso.raknet"
local CONTROL = {
  [0x00] = described(RAKNET, "Ping", "time:u64be"),
  [0x03] = described(RAKNET, "Pong", "pingTime:u64be time:u64be"),
  [0x09] = described(RAKNET, "ConnectionRequest", "clientGuid:guid time:u64be security:u8"),
  [0x10] = described(
    RAKNET,
    "ConnectionAccepted",
    "clientAddress:address systemIndex:u16be internal:address[10] requestTime:u64be time:u64be"
  ),
  [0x13] = described(
    RAKNET,
    "NewIncomingConnection",
    "serverAddress:address internal:address[10] acceptTime:u64be time:u64be"
  ),
  [0x15] = described(RAKNET, "Disconnect", ""),
}

local GAME = {
  server = {
    [CLOCK] = clock("timestamp:u64be innerId:u8 clockMillis:u64 unknown:u64"),
    [0x82] = described("dso", "ServiceName", "service:str"),
    [0x84] = { name = "Single", read = commands.single, has_commands = true },
    [0x85] = { name = "Batch", read = commands.batch, has_commands = true },
    [0x86] = described("dso", "MapLoad", "map:str accessId:str ruleSet:i32 variant:u8 isInstance:bit"),
    [0x88] = described("dso", "HelloAccepted", ""),
  },
  client = {
    [CLOCK] = clock("timestamp:u64be innerId:u8 clockMillis:u64"),
    [HELLO] = { name = "Hello", read = hello.read },
    [0x8B] = { name = "Request", read = commands.single, has_commands = true },
    [0x8D] = described("dso", "MapLoaded", ""),
  },
}

local function unknown(form)
  local read = forms.compile(form, "dso.undecoded", "undecoded")
  return {
    name = "Unknown",
    read = function(reader, tree)
      read(reader, tree)
      tree:add_proto_expert_info(fields.UNDECODED, "This side sends no known message with this id")
    end,
  }
end

local UNKNOWN = unknown("rest")
-- A hello that travels the wrong way still holds a session id.
local MISDIRECTED_HELLO = unknown({ secret = "rest" })

-- The side that sent a message, if it is plainly one of the game's.
function messages.sender(reader, build)
  if reader:left() < 8 then
    return nil
  end
  local id = reader:little(1)
  local start = reader.at
  for _, side in ipairs({ "server", "client" }) do
    local message = GAME[side][id]
    reader.at = start
    if message and message.has_commands then
      return reader:left() >= 16 and build.commands[reader:little(2)] and side or nil
    elseif message and forms.read_all(message.read, reader) then
      return side
    end
  end
  return nil
end

-- The version that a message names, if it is a hello.
function messages.version(reader)
  return reader:left() >= 8 and reader:little(1) == HELLO and hello.version(reader) or nil
end

local function read_message(reader, item, context)
  local start = reader.at
  local id = reader:little(1)
  local message = CONTROL[id] or GAME[context.from][id] or (id == HELLO and MISDIRECTED_HELLO or UNKNOWN)
  item:set_text("Message: " .. message.name)
  fields.add(item, ID, reader:range(start), id)
  fields.add(item, NAME, reader:range(start), message.name):set_generated()
  if message.has_commands then
    message.read(reader, item, context)
  else
    context.names[#context.names + 1] = message.name
    message.read(reader, item)
  end
end

function messages.show(reader, tree, context)
  local item = tree:add(reader:range(reader.at, math.ceil(reader:left() / 8)), "Message")
  forms.read_all(read_message, reader, item, context)
end

return messages
