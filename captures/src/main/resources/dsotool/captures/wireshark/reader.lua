-- Reads bits from a Lua string. Bytes fill from the top bit, and nothing realigns.

local byte, char, floor = string.byte, string.char, math.floor

local POWERS = { [0] = 1, 2, 4, 8, 16, 32, 64, 128, 256 }

local Reader = {}
Reader.__index = Reader

-- `data` is all of `tvb`, which may be nil if nothing is shown. `at` and `limit` count bits.
function Reader.new(tvb, data, at, limit)
  return setmetatable({ tvb = tvb, data = data, at = at or 0, limit = limit or 8 * #data }, Reader)
end

function Reader.fail(format, ...)
  error({ problem = format:format(...) })
end

-- Runs a function, and returns what was wrong with its input. A bug stays a Lua error.
function Reader.attempt(action, ...)
  local ok, fault = pcall(action, ...)
  if ok then
    return nil
  elseif type(fault) ~= "table" then
    error(fault, 0)
  end
  return fault.problem
end

function Reader:left()
  return self.limit - self.at
end

-- Passes over so many bits, and returns where they began.
function Reader:skip(count)
  local at = self.at
  if at + count > self.limit then
    Reader.fail("it ends too soon: %d bits are needed, and %d are left", count, self.limit - at)
  end
  self.at = at + count
  return at
end

-- Up to eight bits as a number.
function Reader:bits(count)
  local at = self:skip(count)
  local index = floor(at / 8) + 1
  local high, low = byte(self.data, index, index + 1)
  local used = at % 8 + count
  if used <= 8 then
    return floor(high / POWERS[8 - used]) % POWERS[count]
  end
  return floor((high * 256 + low) / POWERS[16 - used]) % POWERS[count]
end

function Reader:bytes(count)
  local at = self:skip(8 * count)
  local data, before, shift = self.data, floor(at / 8), at % 8
  if shift == 0 then
    return data:sub(before + 1, before + count)
  end
  local divisor, bytes = POWERS[8 - shift], {}
  for i = 1, count do
    local high, low = byte(data, before + i, before + i + 1)
    bytes[i] = char(floor((high * 256 + low) / divisor) % 256)
  end
  return table.concat(bytes)
end

-- An unsigned number of up to four bytes.
function Reader:little(count)
  local a, b, c, d = byte(self:bytes(count), 1, count)
  return a + 256 * ((b or 0) + 256 * ((c or 0) + 256 * (d or 0)))
end

function Reader:big(count)
  local bytes, value = self:bytes(count), 0
  for i = 1, count do
    value = value * 256 + byte(bytes, i)
  end
  return value
end

-- All that is left, with zeros up to a whole byte.
function Reader:rest()
  local bytes = self:bytes(floor(self:left() / 8))
  local odd = self:left()
  return odd == 0 and bytes or bytes .. char(self:bits(odd) * POWERS[8 - odd])
end

-- How many bytes hold the bits from `start` up to here.
function Reader:span(start)
  return self.at == start and 0 or floor((self.at + 7) / 8) - floor(start / 8)
end

function Reader:range(start, length)
  return self.tvb(floor(start / 8), length or self:span(start))
end

return Reader
