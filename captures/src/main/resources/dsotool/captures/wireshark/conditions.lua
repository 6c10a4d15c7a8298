-- Decides whether a field is on the wire. A condition is one of
--   { "not", condition }    { "and", condition, condition }
--   { "is", earlier, value }    { "same", earlier, earlier }
-- where `earlier` is { up = records to climb, type = scalar, names that lead to the value... }.
-- A scope holds a record's values by name, and the scope around it at index 1.

local conditions = {}

local EXACT_HIGH_WORDS = 0x200000

-- A form of the value for which == means what it does in `decode`.
local function comparable(value)
  if type(value) == "userdata" then
    -- Lua 5.2 holds only 53 bits of a number.
    return value:higher() < EXACT_HIGH_WORDS and value:tonumber() or tostring(value)
  elseif value ~= value then
    return "NaN"
  elseif value == 0 and 1 / value < 0 then
    return "-0"
  end
  return value
end

-- A field that is absent, or that another kind of value stands in for, counts as zero.
local function value_of(earlier, scope)
  local value = scope
  for _ = 1, earlier.up do
    value = value[1]
  end
  for _, name in ipairs(earlier) do
    value = type(value) == "table" and value[name] or nil
  end
  if earlier.type == "str" or earlier.type == "blob" then
    return type(value) == "string" and value or ""
  elseif type(value) ~= "number" and type(value) ~= "userdata" then
    return 0
  end
  value = comparable(value)
  return earlier.type == "bit" and value ~= 0 and 1 or value
end

function conditions.hold(condition, scope)
  local operator, left, right = condition[1], condition[2], condition[3]
  if operator == "not" then
    return not conditions.hold(left, scope)
  elseif operator == "and" then
    return conditions.hold(left, scope) and conditions.hold(right, scope)
  elseif operator == "is" then
    return value_of(left, scope) == right
  end
  return value_of(left, scope) == value_of(right, scope)
end

return conditions
