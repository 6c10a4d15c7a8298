-- The types that hold one value: how each is read, and its `kind` of Wireshark field.

local Reader = require("reader")
local text = require("text")

local MAGIC = "\0\255\255\0\254\254\254\254\253\253\253\253\18\52\86\120"

local function scalar(kind, read)
  return { kind = kind, read = read }
end

local function unsigned(size, read)
  return scalar("uint32", function(reader)
    return read(reader, size)
  end)
end

local function signed(size, modulus)
  return scalar("int32", function(reader)
    local value = reader:little(size)
    return 2 * value >= modulus and value - modulus or value
  end)
end

local function unpacked(kind, format, size)
  return scalar(kind, function(reader)
    return (Struct.unpack(format, reader:bytes(size)))
  end)
end

local function blob(reader)
  return reader:bytes(reader:little(2))
end

local function address(reader)
  local version, a, b, c, d, high, low = reader:bytes(7):byte(1, 7)
  if version ~= 4 then
    Reader.fail("an address has the version %d, not 4", version)
  end
  return ("%d.%d.%d.%d:%d"):format(255 - a, 255 - b, 255 - c, 255 - d, high * 256 + low)
end

local function magic(reader)
  if reader:bytes(#MAGIC) ~= MAGIC then
    Reader.fail("it lacks RakNet's magic bytes")
  end
  return MAGIC
end

return {
  bit = scalar("bool", function(reader)
    return reader:bits(1)
  end),
  u8 = unsigned(1, Reader.little),
  u16 = unsigned(2, Reader.little),
  u32 = unsigned(4, Reader.little),
  i8 = signed(1, 0x100),
  i16 = signed(2, 0x10000),
  i32 = signed(4, 0x100000000),
  u64 = unpacked("uint64", "<E", 8),
  f32 = unpacked("float", "<f", 4),
  f64 = unpacked("double", "<d", 8),
  blob = scalar("bytes", blob),
  str = scalar("string", function(reader)
    return text.from_utf8(blob(reader))
  end),

  -- The rest are not in the notation; RakNet and the envelopes use them.
  u24 = unsigned(3, Reader.little),
  u16be = unsigned(2, Reader.big),
  u32be = unsigned(4, Reader.big),
  u64be = unpacked("uint64", ">E", 8),
  guid = scalar("bytes", function(reader)
    return reader:bytes(8)
  end),
  address = scalar("string", address),
  magic = scalar("bytes", magic),
  rest = scalar("bytes", Reader.rest),
  padding = scalar("uint32", function(reader)
    return #reader:rest()
  end),
}
