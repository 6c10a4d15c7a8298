-- The dissector of Drakensang Online's UDP packets.

local Reader = require("reader")
local builds = require("builds")
local connections = require("connections")
local datagrams = require("datagrams")
local fields = require("fields")
local forms = require("forms")
local generated = require("generated")
local messages = require("messages")
local offline = require("offline")

local pc = { proto = fields.proto, reset = connections.reset }

local FROM = fields.declare("dso.from", "From", "string")
local BUILD = fields.declare("dso.build", "Build", "string")
local RAKNET = fields.declare("dso.raknet", "RakNet", "none")
local FLAGS = fields.declare("dso.raknet.flags", "Flags or id", "uint8", nil, { base = base.HEX })
local RESEND = fields.declare("dso.raknet.resend", "A resend, whose message is shown in its first packet", "none")

builds.load()
fields.register()

local choices = { { 1, "auto", 0 } }
for i, build in ipairs(generated.builds) do
  choices[i + 1] = { i + 1, build.name, i }
end

local prefs = pc.proto.prefs
prefs.build = Pref.enum("Client build", 0, "With auto, the client's hello picks the build.", choices, false)
prefs.show_secrets = Pref.bool("Show secrets", false, "Show session ids and the fields that are marked @secret.")

local function show_frame(frame, note, packet, context)
  local item = datagrams.show_frame(frame, packet.tvb, packet.header)
  if note.dropped then
    item:add_proto_expert_info(fields.DROPPED, note.dropped)
  end
  if note.is_guess and prefs.build == 0 then
    item:add_proto_expert_info(fields.VERSION, "The client's version is of no known build, so it is read as the newest")
  end
  if note.is_resend then
    item:add(RESEND.handle, packet.tvb(0, 0)):set_generated()
    table.insert(context.names, "resend")
  elseif note.joined then
    local tvb = ByteArray.new(note.joined.data, true):tvb("Joined message")
    messages.show(Reader.new(tvb, note.joined.data, 0, note.joined.bits), packet.root, context)
  elseif frame.split then
    table.insert(context.names, ("fragment %.0f of %.0f"):format(frame.split.index + 1, frame.split.count))
  else
    messages.show(Reader.new(packet.tvb, packet.data, frame.payload, frame.payload + frame.bits), packet.root, context)
  end
end

-- Such as "Move x3, Hit".
local function summary(names)
  local parts, run = {}, 1
  for i, name in ipairs(names) do
    if names[i + 1] == name then
      run = run + 1
    else
      parts[#parts + 1] = run > 1 and ("%s x%d"):format(name, run) or name
      run = 1
    end
  end
  return #parts > 0 and table.concat(parts, ", ") or "damaged"
end

-- False if the payload is not the game's.
function pc.dissect(tvb, pinfo, tree)
  forms.start_packet(prefs.show_secrets)
  local data = tvb:raw()
  local datagram = datagrams.starts_with(data:byte(1)) and datagrams.parse(data) or nil
  local from, sighting = connections.observe(pinfo, data, datagram)
  if not from then
    return false
  end

  local context = { from = from, build = builds.all[prefs.build] or sighting.build, names = {} }
  local root = tree:add(pc.proto, tvb())
  fields.add(root, FROM, tvb(0, 0), from):set_generated()
  fields.add(root, BUILD, tvb(0, 0), context.build.name):set_generated()
  local header = root:add(RAKNET.handle, tvb())
  fields.add(header, FLAGS, tvb(0, 1), data:byte(1))
  if datagram then
    datagrams.show_number(datagram, tvb, header)
    local packet = { tvb = tvb, data = data, root = root, header = header }
    for i, frame in ipairs(datagram.frames) do
      show_frame(frame, sighting[i] or {}, packet, context)
    end
    if datagram.problem then
      header:add_proto_expert_info(fields.DAMAGED, "Cut or damaged: " .. datagram.problem)
    end
  else
    offline.show(Reader.new(tvb, data, 8), header, context)
  end
  pinfo.cols.protocol:set("DSO")
  -- The owner of the port may have written here first.
  pinfo.cols.info:clear_fence()
  pinfo.cols.info:set(from .. ": " .. summary(context.names))
  return true
end

return pc
