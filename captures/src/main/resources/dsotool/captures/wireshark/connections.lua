-- Follows RakNet connections: which are the game's, who the server is, the build, resends and splits.
-- Wireshark dissects a packet many times and in any order, so what was learnt at its first sight is kept.

local Flows = require("flows")
local Reader = require("reader")
local builds = require("builds")
local fragments = require("fragments")
local generated = require("generated")
local messages = require("messages")
local offline = require("offline")

local connections = {}

local GAME_PROTOCOL = 5
local RESEND_WINDOW = 0x8000

local flows, sightings, latest_build

function connections.reset()
  flows, sightings, latest_build = Flows.new(), {}, builds.all[1]
  fragments.reset()
end

local function is_on_usual_port(pinfo)
  return generated.pc_ports[pinfo.src_port] or generated.pc_ports[pinfo.dst_port] or false
end

local function open(pinfo)
  return flows:put(pinfo, {
    is_game = is_on_usual_port(pinfo),
    -- The chat tier's hello names no version, so a connection starts with the last one named.
    build = latest_build,
    -- For each direction, the latest reliable indexes.
    streams = { {}, {} },
  })
end

local function learn_sender(connection, direction, side)
  connection.server_direction = connection.server_direction or (side == "server" and direction or 3 - direction)
end

local function is_resend(stream, index)
  local slot = index % RESEND_WINDOW
  local is_known = stream[slot] == index
  stream[slot] = index
  return is_known
end

local function learn_from_message(connection, direction, message, note)
  if not connection.server_direction then
    local side = messages.sender(Reader.new(nil, message.data, 0, message.bits), connection.build)
    if side then
      connection.is_game = true
      learn_sender(connection, direction, side)
    end
  end
  local version = direction ~= connection.server_direction
    and messages.version(Reader.new(nil, message.data, 0, message.bits))
  if version then
    latest_build, note.is_guess = builds.for_version(version)
    connection.build = latest_build
  end
end

-- What only the packets before it can tell about a frame.
local function follow_frame(connection, direction, data, frame)
  local stream, note = connection.streams[direction], {}
  if frame.reliable_index and is_resend(stream, frame.reliable_index) then
    return { is_resend = true }
  end
  local message = { data = Reader.new(nil, data, frame.payload):bytes(math.ceil(frame.bits / 8)), bits = frame.bits }
  if frame.split then
    message, note.dropped = fragments.add(stream, frame.split, message)
    note.joined = message
  end
  if message then
    learn_from_message(connection, direction, message, note)
  end
  return next(note) and note or nil
end

-- The connection of a packet that has not been seen before. Other traffic has none.
local function connection_of(pinfo, data, datagram)
  local connection, direction = flows:get(pinfo)
  if connection and pinfo.number <= connection.last_packet then
    return nil
  end
  local packet = not datagram and offline.parse(data)
  if packet and packet.protocol then
    if not connection or connection.has_data or not connection.is_game then
      connection, direction = open(pinfo)
    end
    connection.is_game = connection.is_game or packet.protocol == GAME_PROTOCOL
    connection.is_foreign = not connection.is_game
  elseif not connection and (datagram and not datagram.problem or packet and is_on_usual_port(pinfo)) then
    connection, direction = open(pinfo)
  end
  if not connection then
    return nil
  end
  connection.last_packet = pinfo.number
  if packet and packet.from and connection.is_game then
    learn_sender(connection, direction, packet.from)
  end
  return not connection.is_foreign and connection or nil, direction
end

-- A connection that was joined half way is followed even before a message shows it to be the game's.
local function first_sight(pinfo, data, datagram)
  local connection, direction = connection_of(pinfo, data, datagram)
  if not connection then
    return nil
  end
  local sighting = { connection = connection, direction = direction }
  for i, frame in ipairs(datagram and datagram.frames or {}) do
    connection.has_data = true
    sighting[i] = follow_frame(connection, direction, data, frame)
  end
  sighting.build = connection.build
  return sighting
end

-- For one of the game's packets: its sender, and its build with a note on some frames, by position.
-- `datagram` is the parsed payload, if that holds frames.
function connections.observe(pinfo, data, datagram)
  local sighting = sightings[pinfo.number] or first_sight(pinfo, data, datagram)
  sightings[pinfo.number] = sighting
  if not (sighting and sighting.connection.is_game) then
    return nil
  end
  local server = sighting.connection.server_direction
  local is_server = server == sighting.direction or not server and generated.pc_ports[pinfo.src_port]
  return is_server and "server" or "client", sighting
end

return connections
