-- Cuts a RakNet datagram into frames, and shows their headers.

local Reader = require("reader")
local fields = require("fields")

local datagrams = {}

local CHANNELS = 32

local RELIABILITIES = {
  [0] = "unreliable",
  "unreliable sequenced",
  "reliable",
  "reliable ordered",
  "reliable sequenced",
  "unreliable, with receipt",
  "reliable, with receipt",
  "reliable ordered, with receipt",
}
local IS_RELIABLE = { [2] = true, [3] = true, [4] = true, [6] = true, [7] = true }
local IS_SEQUENCED = { [1] = true, [4] = true }
local HAS_CHANNEL = { [1] = true, [3] = true, [4] = true, [7] = true }

local function declare(name, label, kind, display)
  return fields.declare("dso.raknet." .. name, label, kind or "uint32", nil, display)
end

local NUMBER = declare("number", "Datagram number")
local FRAME = declare("frame", "Frame", "none")
local RELIABILITY = declare("reliability", "Reliability", "uint8", { base = base.DEC, names = RELIABILITIES })
local IS_SPLIT = declare("issplit", "Is split", "bool")
local BITS = declare("bits", "Length in bits")
local RELIABLE_INDEX = declare("reliableindex", "Reliable index")
local SEQUENCING_INDEX = declare("sequencingindex", "Sequencing index")
local ORDERING_INDEX = declare("orderingindex", "Ordering index")
local CHANNEL = declare("channel", "Channel")
local SPLIT_COUNT = declare("split.count", "Fragments")
local SPLIT_ID = declare("split.id", "Split id")
local SPLIT_INDEX = declare("split.index", "Fragment index")

local function read_frame(reader)
  local frame = { start = reader.at, header = {} }
  local function take(field, read, size)
    local start = reader.at
    local value = read(reader, size)
    frame.header[#frame.header + 1] = { field, start, reader:span(start), value }
    return value
  end

  local reliability = take(RELIABILITY, Reader.bits, 3)
  local is_split = take(IS_SPLIT, Reader.bits, 1) == 1
  reader:skip(4)
  frame.bits = take(BITS, Reader.big, 2)
  frame.reliable_index = IS_RELIABLE[reliability] and take(RELIABLE_INDEX, Reader.little, 3)
  if IS_SEQUENCED[reliability] then
    take(SEQUENCING_INDEX, Reader.little, 3)
  end
  if HAS_CHANNEL[reliability] then
    take(ORDERING_INDEX, Reader.little, 3)
    if take(CHANNEL, Reader.little, 1) >= CHANNELS then
      Reader.fail("a frame's channel is over %d", CHANNELS - 1)
    end
  end
  if is_split then
    local count = take(SPLIT_COUNT, Reader.big, 4)
    local id = take(SPLIT_ID, Reader.big, 2)
    frame.split = { count = count, id = id, index = take(SPLIT_INDEX, Reader.big, 4) }
    if frame.split.index >= count then
      Reader.fail("a fragment's index is not below its count")
    end
  end
  if frame.bits == 0 then
    Reader.fail("a frame is empty")
  end
  frame.payload = reader:skip(frame.bits + -frame.bits % 8)
  frame.size = reader:span(frame.start)
  return frame
end

function datagrams.starts_with(first_byte)
  return first_byte >= 0x80 and first_byte < 0xA0
end

-- The frames before a damaged one count, as they do for the receiver. Positions are in bits.
function datagrams.parse(data)
  local reader, datagram = Reader.new(nil, data, 8), { frames = {} }
  datagram.problem = Reader.attempt(function()
    datagram.number = reader:little(3)
    repeat
      datagram.frames[#datagram.frames + 1] = read_frame(reader)
    until reader:left() == 0
  end)
  return datagram
end

function datagrams.show_number(datagram, tvb, tree)
  if datagram.number then
    fields.add(tree, NUMBER, tvb(1, 3), datagram.number)
  end
end

-- Returns the frame's item.
function datagrams.show_frame(frame, tvb, tree)
  local item = tree:add(FRAME.handle, tvb(math.floor(frame.start / 8), frame.size))
  for _, part in ipairs(frame.header) do
    fields.add(item, part[1], tvb(math.floor(part[2] / 8), part[3]), part[4])
  end
  return item
end

return datagrams
