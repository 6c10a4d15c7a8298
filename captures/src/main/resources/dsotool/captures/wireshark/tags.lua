-- Cuts the body of a lobby frame into tags. It accepts any bytes.

local tags = {}

local KEY = "[A-Za-z0-9_-]+="

-- Decodes %xx and %%, once.
local function unescaped(value)
  local parts, at = {}, 1
  while true do
    local percent = value:find("%", at, true)
    if not percent then
      return table.concat(parts) .. value:sub(at)
    end
    local digits = value:match("^%x%x", percent + 1)
    parts[#parts + 1] = value:sub(at, percent - 1) .. (digits and string.char(tonumber(digits, 16)) or "%")
    at = percent + (digits and 3 or value:sub(percent + 1, percent + 1) == "%" and 2 or 1)
  end
end

-- A space belongs to the value, as in a date, unless another key follows it.
local function end_of_bare_value(body, start)
  local at = body:find("[\0- ]", start)
  while at and body:byte(at) == 32 and not body:find("^" .. KEY, at + 1) do
    at = body:find("[\0- ]", at + 1)
  end
  return at or #body + 1
end

-- Each tag has its `value`, its `offset` and `length` in the body, and a `key` unless it is loose text.
function tags.scan(body)
  local found = {}
  local at = body:find("[^\0- ]")
  while at do
    local key = body:match("^" .. KEY, at)
    local is_quoted = key and body:byte(at + #key) == 34
    local start = at + (key and #key or 0) + (is_quoted and 1 or 0)
    local stop = is_quoted and (body:find('[\0-\31"]', start) or #body + 1) or end_of_bare_value(body, start)
    local value = body:sub(start, stop - 1)
    local after = math.min(is_quoted and stop + 1 or stop, #body + 1)
    found[#found + 1] = {
      key = key and key:sub(1, -2),
      value = key and unescaped(value) or value,
      offset = at - 1,
      length = after - at,
    }
    at = body:find("[^\0- ]", after)
  end
  return found
end

return tags
