-- The client's first message, in its usual form and in the chat tier's.

local Reader = require("reader")
local forms = require("forms")
local scalars = require("scalars")

local hello = {}

local SESSION_ID, VERSION = 3, 18
local TYPES = { [1] = "i32", [3] = "bit", [4] = "str", [5] = "blob" }

local function named(name, type_name, form)
  return { type = type_name, read = forms.compile(form or type_name, "dso.hello." .. name:lower(), name) }
end

local NAMED = {
  [1] = named("characterId", "i32"),
  [2] = named("accountId", "i32"),
  [SESSION_ID] = named("sessionId", "blob", { secret = "blob" }),
  [5] = named("firstLogin", "bit"),
  [VERSION] = named("version", "str"),
}

local plain, secret = {}, {}
for _, type_name in ipairs({ "i32", "bit", "str", "blob", "rest" }) do
  plain[type_name] = forms.compile(type_name, "dso.hello.attributes.value", "value")
  secret[type_name] = forms.compile({ secret = type_name }, "dso.hello.attributes.value", "value")
end

local heading = forms.members(forms.record("client:str magic:u16 count:u8"), "dso.hello")
local attribute_heading = forms.members(forms.record("key:u8 type:u8"), "dso.hello.attributes")

local attribute = forms.group("dso.hello.attributes", "attribute", function(reader, tree)
  local read = attribute_heading(reader, tree)
  local type_name, known = TYPES[read.type], NAMED[read.key]
  if not type_name then
    -- Its width is unknown, and the session id may lie somewhere in the rest.
    secret.rest(reader, tree)
    return { is_last = true }
  elseif known and known.type == type_name then
    return { [read.key] = known.read(reader, tree) }
  end
  (read.key == SESSION_ID and secret or plain)[type_name](reader, tree)
  return {}
end)

local usual = forms.group("dso.hello", "Hello", function(reader, tree)
  local version
  for _ = 1, heading(reader, tree).count do
    local read = attribute(reader, tree)
    version = version or read[VERSION]
    if read.is_last then
      break
    end
  end
  return version
end)

local chat = forms.compile(
  { fields = { { "client", "str" }, { "characterId", "u32" }, { "sessionId", { secret = "blob" } } } },
  "dso.chathello",
  "ChatHello"
)

-- Reads what follows the message id. Returns the client's version, if it names one.
function hello.read(reader, tree)
  local start = reader.at
  local client = scalars.str.read(reader)
  reader.at = start
  if client == "ChatClient" then
    chat(reader, tree)
    return nil
  end
  local version = usual(reader, tree)
  return version ~= "" and version or nil
end

function hello.version(reader)
  local version
  Reader.attempt(function()
    version = hello.read(reader)
  end)
  return version
end

return hello
