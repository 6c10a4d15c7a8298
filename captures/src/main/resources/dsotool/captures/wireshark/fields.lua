-- The `dso` protocol and its filter names. Wireshark allows one type for a name, so numbers that
-- share a name share the wider type, and any other second type gets a suffix.

local text = require("text")

local fields = {}

fields.proto = Proto("dso", "Drakensang Online")

local WIDER = {
  ["uint32 uint64"] = "uint64",
  ["int32 uint32"] = "int64",
  ["int32 int64"] = "int64",
  ["int64 uint32"] = "int64",
  ["double float"] = "double",
}

local by_name, in_order, experts = {}, {}, {}

local function common_type(a, b)
  return a == b and a or WIDER[a .. " " .. b] or WIDER[b .. " " .. a]
end

-- The filter name of something inside `parent`.
function fields.path(parent, name)
  return parent .. "." .. (name == "" and "_" or name:gsub("[^A-Za-z0-9_]", "_"):lower())
end

-- `kind` names a constructor of ProtoField. The result has its `handle` after `register`.
function fields.declare(name, label, kind, suffix, display)
  local field = by_name[name]
  if not field then
    field = { name = name, label = label == "" and "_" or text.printable(label), kind = kind, display = display }
    by_name[name] = field
    in_order[#in_order + 1] = field
    return field
  end
  local common = common_type(field.kind, kind)
  if not common then
    return fields.declare(name .. "_" .. (suffix or kind), label, kind, suffix, display)
  end
  field.kind = common
  return field
end

local function problem(name, summary, group, severity)
  by_name[name] = { kind = "expert" }
  experts[#experts + 1] = ProtoExpert.new(name, summary, group, severity)
  return experts[#experts]
end

local group, severity = expert.group, expert.severity
fields.DAMAGED = problem("dso.expert.damaged", "Cut or damaged", group.MALFORMED, severity.ERROR)
fields.DROPPED = problem("dso.expert.dropped", "Fragments were dropped", group.REASSEMBLE, severity.WARN)
fields.UNDECODED = problem("dso.expert.undecoded", "No layout covers these bits", group.UNDECODED, severity.NOTE)
fields.VERSION = problem("dso.expert.version", "A version of no known build", group.PROTOCOL, severity.WARN)

-- Adds a value that lies in `range`, and returns its item.
function fields.add(tree, field, range, value)
  if type(value) == "number" then
    if field.kind == "uint64" then
      value = UInt64.new(value)
    elseif field.kind == "int64" then
      value = Int64.new(value)
    end
  end
  return tree:add(field.handle, range, value)
end

function fields.register()
  local handles = {}
  for i, field in ipairs(in_order) do
    if field.display then
      field.handle = ProtoField[field.kind](field.name, field.label, field.display.base, field.display.names)
    else
      field.handle = ProtoField[field.kind](field.name, field.label)
    end
    handles[i] = field.handle
  end
  fields.proto.fields = handles
  fields.proto.experts = experts
end

return fields
