-- Turns bytes from the wire into text that Wireshark can hold: valid UTF-8 with no NUL.

local text = {}

text.MASK = "<secret>"

local REPLACEMENT = "\239\191\189"
local NUL_SYMBOL = "\226\144\128"

local SEQUENCES = {
  "^[\194-\223][\128-\191]",
  "^\224[\160-\191][\128-\191]",
  "^[\225-\236\238\239][\128-\191][\128-\191]",
  "^\237[\128-\159][\128-\191]",
  "^\240[\144-\191][\128-\191][\128-\191]",
  "^[\241-\243][\128-\191][\128-\191][\128-\191]",
  "^\244[\128-\143][\128-\191][\128-\191]",
}

-- `run` is one byte over 127 and the continuation bytes after it.
local function mended(run)
  for _, sequence in ipairs(SEQUENCES) do
    local valid = run:match(sequence)
    if valid then
      return valid .. REPLACEMENT:rep(#run - #valid)
    end
  end
  return REPLACEMENT:rep(#run)
end

function text.from_utf8(bytes)
  return (bytes:gsub("[\128-\255][\128-\191]*", mended):gsub("\0", NUL_SYMBOL))
end

local function widened(character)
  local code = character:byte()
  return string.char(0xC0 + math.floor(code / 64), 0x80 + code % 64)
end

function text.from_latin1(bytes)
  return (bytes:gsub("[\128-\255]", widened):gsub("\0", NUL_SYMBOL))
end

-- For columns and labels, which may reach a terminal as they are.
function text.printable(bytes)
  return (bytes:gsub("[^ -~]", function(character)
    return ("\\x%02x"):format(character:byte())
  end))
end

return text
