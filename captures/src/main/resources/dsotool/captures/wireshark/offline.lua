-- RakNet's packets that hold no frames: the offline handshake, ACKs and NAKs.

local Reader = require("reader")
local fields = require("fields")
local forms = require("forms")

local offline = {}

local PATH = "dso.raknet"
local REFUSAL = "magic:magic serverGuid:guid"
local DISCOVER = "time:u64be magic:magic clientGuid:guid"

local function described(name, from, words)
  return { name = name, from = from, read = forms.compile(forms.record(words), fields.path(PATH, name), name) }
end

local MESSAGES = {
  [0x01] = described("Discover", "client", DISCOVER),
  [0x02] = described("DiscoverOpen", "client", DISCOVER),
  [0x05] = described("OpenRequest1", "client", "magic:magic protocol:u8 padding:padding"),
  [0x06] = described("OpenReply1", "server", "magic:magic serverGuid:guid security:u8 mtu:u16be"),
  [0x07] = described("OpenRequest2", "client", "magic:magic serverAddress:address mtu:u16be clientGuid:guid"),
  [0x08] = described("OpenReply2", "server", "magic:magic serverGuid:guid clientAddress:address mtu:u16be security:u8"),
  [0x12] = described("AlreadyConnected", "server", REFUSAL),
  [0x14] = described("ServerFull", "server", REFUSAL),
  [0x17] = described("Banned", "server", REFUSAL),
  [0x19] = described("WrongProtocol", "server", "protocol:u8 " .. REFUSAL),
  [0x1A] = described("TooSoon", "server", REFUSAL),
  [0x1C] = described("DiscoverReply", "server", "time:u64be serverGuid:guid magic:magic data:rest"),
}

local RANGES = {
  count = "u16be",
  element = {
    fields = {
      { "single", "u8" },
      { "first", "u24" },
      { "last", "u24", when = { "is", { up = 0, type = "u8", "single" }, 0 } },
    },
  },
}

local function receipt(name, members)
  return { name = name, read = forms.compile({ fields = members }, fields.path(PATH, name), name) }
end

-- By the top three bits of the first byte.
local RECEIPTS = {
  [5] = receipt("NAK", { { "ranges", RANGES } }),
  [6] = receipt("ACK", { { "ranges", RANGES } }),
  [7] = receipt("ACK", { { "arrivalRate", "u32be" }, { "ranges", RANGES } }),
}

local function message_of(first_byte)
  return MESSAGES[first_byte] or RECEIPTS[math.floor(first_byte / 32)]
end

-- If the payload is sound to its last byte: its sender where that is plain, and the protocol that it asks for.
function offline.parse(data)
  local message, values = message_of(data:byte(1)), nil
  local is_sound = message and forms.read_all(function(reader)
    values = message.read(reader)
  end, Reader.new(nil, data, 8))
  return is_sound and { from = message.from, protocol = message.from == "client" and values.protocol or nil } or nil
end

-- `reader` stands after the first byte.
function offline.show(reader, tree, context)
  local first_byte = reader.data:byte(1)
  local message = message_of(first_byte)
  context.names[1] = message and message.name
  forms.read_all(function()
    if not message then
      Reader.fail("no RakNet packet starts with 0x%02X", first_byte)
    end
    message.read(reader, tree)
  end, reader, tree)
end

return offline
