-- The `ealobby` protocol, its filter names, and the tree of one frame.

local generated = require("generated")
local tags = require("tags")
local text = require("text")

local lobby_fields = {}

local proto = Proto("ealobby", "EA lobby of NASCAR Thunder 2004")
lobby_fields.proto = proto

proto.prefs.show_secrets = Pref.bool("Show secrets", false, "Show passwords and keys.")

-- Wireshark needs every filter name before it reads a packet. Other keys are found with ealobby.tag.
local KEYS = [[
  A ADDR ALTS ATTR BODY BORN BUDDY_PORT BUDDY_SERVER BUDDY_URL CHAN COUNT D DESC DIRECT DISCTIME0 DISCTIME1
  DISQTIME0 DISQTIME1 DOWN F FIND FINISPOS0 FINISPOS1 FLAGS FROM FUSR GEND GROUP H HOST HWFLAG HWMASK I ID IDENT
  INDEX L LANG LAPSCOMP0 LAPSCOMP1 LAPSLED0 LAPSLED1 LAST LCOUNT LIDENT LIST LRSC MAIL MAX MAXR MESGS MID MINAGE
  MODE MORE N NAME NAME0 NAME1 OPPO OPTS P P1 P2 P3 P4 PERS PERSONAS PMAIL PORT PRES PRIV PROD R RACETIME RANGE
  RANK RANKS REF REPT RF RI ROOM ROOMS RT S SECS SEED SELF SESS SET_AIDIFF SET_ASSISTS SET_CAUTIONS SET_CONSUME
  SET_DAMAGE SET_NUMAI SET_RACELEN SET_RANKED SET_SETUPS SET_TRACK SET_TRACKID SHOW SIZE SLOTS SLUS SPAM START
  STARTPOS0 STARTPOS1 STAT STATUS T TEXT TIME TOS TYPE USER USERS VERS WHEN X Z
]]

local VERB = ProtoField.string("ealobby.verb", "Verb")
local CODE = ProtoField.string("ealobby.code", "Code")
local LENGTH = ProtoField.uint32("ealobby.length", "Length")
local TAG = ProtoField.string("ealobby.tag", "Tag")
local LOOSE_TEXT = ProtoField.string("ealobby.text", "Text")

local all, by_key, is_secret = { VERB, CODE, LENGTH, TAG, LOOSE_TEXT }, {}, {}
for _, key in ipairs(generated.secret_tags) do
  is_secret[key] = true
end
for key in (KEYS .. table.concat(generated.secret_tags, " ")):gmatch("%S+") do
  if not by_key[key] then
    by_key[key] = ProtoField.string("ealobby.tag." .. key:lower(), key)
    all[#all + 1] = by_key[key]
  end
end
proto.fields = all

local DAMAGED =
  ProtoExpert.new("ealobby.expert.damaged", "Cut or damaged", expert.group.MALFORMED, expert.severity.ERROR)
proto.experts = { DAMAGED }

local function show_tags(tvb, offset, body, tree)
  local is_masked = false
  for _, tag in ipairs(tags.scan(body)) do
    -- Loose text may be the tail of the value before it, and so stays masked after a secret.
    if tag.key then
      is_masked = is_secret[tag.key:upper()] and not proto.prefs.show_secrets
    end
    local range = tvb(offset + tag.offset, tag.length)
    local value = is_masked and text.MASK or text.from_latin1(tag.value)
    if tag.key then
      local item, own = tree:add(TAG, range, tag.key .. "=" .. value), by_key[tag.key:upper()]
      if own then
        item:add(own, range, value)
      end
    else
      tree:add(LOOSE_TEXT, range, value)
    end
  end
end

-- Shows a whole frame that lies at `offset`, and returns its name for the Info column.
function lobby_fields.show_frame(tvb, offset, frame, tree)
  local verb, code = frame:sub(1, 4), frame:sub(5, 8)
  code = code == "\0\0\0\0" and "" or code
  local name = text.printable(code == "" and verb or verb .. " " .. code)
  local item = tree:add(proto, tvb(offset, #frame)):append_text(", " .. name)
  item:add(VERB, tvb(offset, 4), text.from_latin1(verb))
  item:add(CODE, tvb(offset + 4, 4), text.from_latin1(code))
  item:add(LENGTH, tvb(offset + 8, 4))
  show_tags(tvb, offset + 12, frame:sub(13), item)
  return name
end

-- The bytes themselves stay out of the tree, since they may hold a password.
function lobby_fields.show_damage(range, tree, problem)
  tree:add(proto, range):add_proto_expert_info(DAMAGED, "Cut or damaged: " .. problem)
  return "damaged"
end

return lobby_fields
