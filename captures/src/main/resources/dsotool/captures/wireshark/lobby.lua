-- The dissector of the PS2 lobby's TCP streams: tells them from others, and cuts them into frames.

local Flows = require("flows")
local generated = require("generated")
local lobby_fields = require("lobby_fields")

local lobby = { proto = lobby_fields.proto }

local HEADER_BYTES, MAX_BYTES = 12, 8192
local OPENING_VERBS = { "@dir", "addr", "skey", "sele", "AUTH" }
local WORD = "^[!-~][!-~][!-~][!-~]"
local NO_CODE = "\0\0\0\0"

-- For each stream: `is_lobby` once it has had a header, and `is_foreign` if other bytes came first.
local flows

function lobby.reset()
  flows = Flows.new()
end

-- The length in the header at `offset`, if a frame may have it.
local function length_at(data, offset)
  local a, b, c, d = data:byte(offset + 9, offset + 12)
  local length = d and a == 0 and b == 0 and c * 256 + d
  return length and length >= HEADER_BYTES and length <= MAX_BYTES and length or nil
end

-- Stricter than `length_at`, for bytes that may be anything.
local function is_header(data, offset)
  local length = length_at(data, offset)
  if not length or not data:find(WORD, offset + 1) then
    return false
  end
  -- The echo of a ping may carry any code.
  local has_code = data:sub(offset + 5, offset + 8) == NO_CODE
    or data:find(WORD, offset + 5)
    or data:sub(offset + 1, offset + 1) == "~"
  return has_code and not data:sub(offset + HEADER_BYTES + 1, offset + length - 1):find("\0", 1, true)
end

-- After a fault, the next frame starts behind the NUL that ends another.
local function next_header(data, offset)
  local nul = data:find("\0", offset + 1, true)
  while nul and not is_header(data, nul) do
    nul = data:find("\0", nul + 1, true)
  end
  return nul or #data
end

-- Whether the bytes are too few to judge, but begin as a console begins.
local function is_opening_scrap(data)
  for _, verb in ipairs(OPENING_VERBS) do
    if #data < HEADER_BYTES and (verb .. NO_CODE .. "\0\0"):sub(1, #data) == data:sub(1, 10) then
      return true
    end
  end
  return false
end

local function show_frames(tvb, data, pinfo, tree)
  local names, offset = {}, 0
  while offset < #data do
    local left, length = #data - offset, length_at(data, offset)
    if left >= HEADER_BYTES and not length then
      length = next_header(data, offset) - offset
      names[#names + 1] = lobby_fields.show_damage(tvb(offset, length), tree, "no frame starts here")
    elseif length and length <= left then
      names[#names + 1] = lobby_fields.show_frame(tvb, offset, data:sub(offset + 1, offset + length), tree)
    elseif pinfo.can_desegment > 0 and tvb:len() == tvb:reported_len() then
      pinfo.desegment_offset = offset
      pinfo.desegment_len = length and length - left or DESEGMENT_ONE_MORE_SEGMENT
      break
    else
      length = left
      names[#names + 1] = lobby_fields.show_damage(tvb(offset, left), tree, "the bytes end inside a frame")
    end
    offset = offset + length
  end
  if #names > 0 then
    -- One segment may end a frame and then hold more, for which Wireshark calls again.
    local is_second_call = tostring(pinfo.cols.protocol) == "EALOBBY"
    if not is_second_call then
      pinfo.cols.info:clear_fence()
    end
    pinfo.cols.protocol:set("EALOBBY")
    pinfo.cols.info:set((is_second_call and ", " or "") .. table.concat(names, ", "))
    pinfo.cols.info:fence()
  end
end

-- Whether this stream is known to be the lobby's. TCP then hands over what is due.
function lobby.is_following(pinfo)
  local flow = flows:get(pinfo)
  return flow ~= nil and flow.is_lobby
end

-- False if the payload is not the lobby's.
function lobby.dissect(tvb, pinfo, tree)
  local flow = flows:get(pinfo) or flows:put(pinfo, {})
  local data = tvb:raw()
  if not flow.is_lobby then
    local is_usual = generated.ps2_ports[pinfo.src_port] or generated.ps2_ports[pinfo.dst_port]
    if is_header(data, 0) or is_usual and next_header(data, 0) < #data then
      flow.is_lobby = true
    elseif pinfo.can_desegment > 0 and not flow.is_foreign and is_opening_scrap(data) then
      pinfo.desegment_offset, pinfo.desegment_len = 0, DESEGMENT_ONE_MORE_SEGMENT
      return true
    else
      flow.is_foreign = true
      return false
    end
  end
  show_frames(tvb, data, pinfo, tree)
  return true
end

return lobby
