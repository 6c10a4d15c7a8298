-- Turns a layout into a function(reader, tree, scope) that reads it and shows it. With no tree,
-- the function only reads. A form is one of
--   "u32"    { secret = "u32" }    { count = "u8", element = form }    { length = 3, element = form }
--   { fields = { { name, form, when = condition, spare = true }... } }

local Reader = require("reader")
local conditions = require("conditions")
local fields = require("fields")
local scalars = require("scalars")
local text = require("text")

local forms = {}

local MAX_COUNT = 1000000
-- Wireshark gives up on a packet at a million items.
local MAX_ITEMS = 900000

local MASKED = fields.declare("dso.masked", "Masked field", "string")

local items, show_secrets = 0, false

function forms.start_packet(with_secrets)
  items, show_secrets = 0, with_secrets
end

-- To be called wherever the wire decides how often something repeats.
function forms.count_items(added)
  items = items + added
  if items > MAX_ITEMS then
    Reader.fail("the packet has over %d fields", MAX_ITEMS)
  end
end

local function mask(tree, field, range)
  if field.kind == "string" then
    fields.add(tree, field, range, text.MASK)
  else
    fields.add(tree, MASKED, range, field.name):set_text(field.label .. ": " .. text.MASK)
  end
end

local function leaf(type_name, is_secret, path, label)
  local scalar = scalars[type_name]
  local field, read = fields.declare(path, label, scalar.kind, type_name), scalar.read
  return function(reader, tree)
    local start = reader.at
    local value = read(reader)
    items = items + 1
    if not tree then
      return value
    elseif is_secret and not show_secrets then
      mask(tree, field, reader:range(start))
    elseif field.kind == "bytes" then
      -- Wireshark takes as many bytes of the value as the range has.
      fields.add(tree, field, reader:range(math.max(start, reader.at - 8 * #value), #value), value)
    else
      fields.add(tree, field, reader:range(start), value)
    end
    return value
  end
end

local function list(form, path, label)
  local element = forms.compile(form.element, path, label)
  local count = form.count and scalars[form.count].read
  return function(reader, tree, scope)
    local start = reader.at
    local size = form.length or count(reader)
    if size > MAX_COUNT then
      Reader.fail("a count of %.0f is over the limit of %d", size, MAX_COUNT)
    end
    local item = tree and tree:add(reader:range(start), ("%s (%d)"):format(label, size))
    items = items + 1
    for _ = 1, size do
      forms.count_items(0)
      element(reader, item, scope)
    end
    if item then
      item:set_len(reader:span(start))
    end
  end
end

-- A record's fields, added straight to the tree that is given. The function returns their values.
function forms.members(form, path)
  local members, reads = form.fields, {}
  for i, member in ipairs(members) do
    reads[i] = forms.compile(member[2], fields.path(path, member[1]), member[1])
  end
  return function(reader, tree, enclosing)
    local scope = { enclosing }
    for i, member in ipairs(members) do
      if not member.when or conditions.hold(member.when, scope) then
        local is_there = not member.spare or reader:left() % 8 == 1
        scope[member[1]] = is_there and reads[i](reader, tree, scope) or nil
      end
    end
    return scope
  end
end

-- Puts what `read` shows under an item of its own, which has the filter name `path`.
function forms.group(path, label, read)
  local field = fields.declare(path, label, "none", "record")
  return function(reader, tree, scope)
    local start = reader.at
    local item = tree and tree:add(field.handle, reader:range(start))
    items = items + 1
    local values = read(reader, item, scope)
    if item then
      item:set_len(reader:span(start))
    end
    return values
  end
end

function forms.compile(form, path, label)
  if type(form) == "string" then
    return leaf(form, false, path, label)
  elseif form.secret then
    return leaf(form.secret, true, path, label)
  elseif form.element then
    return list(form, path, label)
  end
  return forms.group(path, label, forms.members(form, path))
end

-- A record from words such as "time:u64be internal:address[10]".
function forms.record(words)
  local members = {}
  for name, type_name, length in words:gmatch("(%w+):(%w+)%[?(%d*)") do
    members[#members + 1] = { name, length == "" and type_name or { length = tonumber(length), element = type_name } }
  end
  return { fields = members }
end

local surplus = forms.compile("rest", "dso.surplus", "surplus")
-- What follows a fault could be anything, a session id included.
local unread = forms.compile({ secret = "rest" }, "dso.unread", "unread")

-- Runs `read` over a whole message, and shows what went wrong or was left. True if nothing did.
function forms.read_all(read, reader, tree, ...)
  local problem = Reader.attempt(read, reader, tree, ...)
  local is_used_up = reader:left() == 0
  if tree and problem then
    tree:add_proto_expert_info(fields.DAMAGED, "Cut or damaged: " .. problem)
  elseif tree and not is_used_up then
    tree:add_proto_expert_info(fields.UNDECODED, ("%d bits are left over"):format(reader:left()))
  end
  if tree and not is_used_up then
    (problem and unread or surplus)(reader, tree)
  end
  return is_used_up and not problem
end

return forms
