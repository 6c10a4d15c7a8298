-- Joins split messages to the exact bit, in whatever order their fragments come.

local Reader = require("reader")

local fragments = {}

local MAX_FRAGMENTS = 4096
local MAX_OPEN = 256
local MAX_HELD_BYTES = 32 * 1024 * 1024

-- For each stream, its unfinished messages, the oldest first.
local open, held = {}, 0

function fragments.reset()
  open, held = {}, 0
end

local function joined(partial)
  local bytes, bits, odd_byte = {}, 0, 0
  for index = 0, partial.count - 1 do
    local piece = partial.pieces[index]
    -- The bits that did not fill a byte go in front of the next piece.
    local reader = Reader.new(nil, string.char(odd_byte) .. piece.data, 8 - bits % 8, 8 + piece.bits)
    bits = bits + piece.bits
    if index == partial.count - 1 then
      bytes[index + 1] = reader:rest()
    else
      bytes[index + 1] = reader:bytes(math.floor(reader:left() / 8))
      odd_byte = reader:left() > 0 and reader:bits(reader:left()) or 0
    end
  end
  return { data = table.concat(bytes), bits = bits }
end

local function close(stream, position)
  held = held - table.remove(open[stream], position).bytes
  if #open[stream] == 0 then
    open[stream] = nil
  end
end

local function position_of(partials, id)
  for position, partial in ipairs(partials) do
    if partial.id == id then
      return position
    end
  end
  return nil
end

-- Returns the whole message if this piece completes it, and what had to be dropped, if anything.
function fragments.add(stream, split, piece)
  if split.count > MAX_FRAGMENTS then
    return nil, ("A message of %.0f fragments is over the limit of %d"):format(split.count, MAX_FRAGMENTS)
  end
  open[stream] = open[stream] or {}
  local partials, dropped = open[stream], nil
  local position = position_of(partials, split.id)
  if not position then
    if #partials == MAX_OPEN then
      dropped = ("Over %d messages are unfinished, so the oldest is dropped"):format(MAX_OPEN)
      close(stream, 1)
    end
    position = #partials + 1
    partials[position] = { id = split.id, count = split.count, missing = split.count, bytes = 0, pieces = {} }
  end

  local partial = partials[position]
  if partial.count ~= split.count then
    return nil, "The fragments of this message disagree on their count"
  elseif not partial.pieces[split.index] then
    partial.pieces[split.index] = piece
    partial.missing = partial.missing - 1
    partial.bytes = partial.bytes + #piece.data
    held = held + #piece.data
  end
  if partial.missing == 0 then
    close(stream, position)
    return joined(partial), dropped
  elseif held > MAX_HELD_BYTES then
    fragments.reset()
    return nil, "Over 32 MiB wait for missing fragments, so all unfinished messages are dropped"
  end
  return nil, dropped
end

return fragments
