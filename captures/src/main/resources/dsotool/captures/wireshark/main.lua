-- Gets both games' packets from Wireshark, whatever their ports.
--
-- Wireshark asks a conversation's dissector first, then those of the two ports, then the heuristic
-- ones. Taking ports from their owners would change how other traffic is read. So the games are
-- found by heuristics, and a postdissector claims the conversations that someone else got first.

local lobby = require("lobby")
local pc = require("pc")
local segments = require("segments")

-- The packet that one of the two dissectors has just been asked about.
local offered

local function offer(game, tvb, pinfo, tree)
  offered = pinfo.number
  -- An ICMP error quotes a packet that has been read already.
  return tvb:len() > 0 and not pinfo.in_error_pkt and game.dissect(tvb, pinfo, tree)
end

local function claim(game, tvb, pinfo, tree)
  local is_game = offer(game, tvb, pinfo, tree)
  if is_game then
    pinfo.conversation = game.proto
  end
  return is_game
end

local function install(game, transport)
  function game.proto.dissector(tvb, pinfo, tree)
    return offer(game, tvb, pinfo, tree) and tvb:len() or 0
  end
  game.proto.init = game.reset
  game.reset()
  game.proto:register_heuristic(transport, function(tvb, pinfo, tree)
    return claim(game, tvb, pinfo, tree)
  end)
end

install(pc, "udp")
install(lobby, "tcp")

local tcp_ports = DissectorTable.get("tcp.port")

local function has_owner(pinfo)
  return tcp_ports:get_dissector(pinfo.src_port) or tcp_ports:get_dissector(pinfo.dst_port)
end

local finder = Proto("dso_finder", "Finder of dso and ealobby on the ports of other protocols")

function finder.dissector(tvb, pinfo, tree)
  local segment = offered ~= pinfo.number and segments.find(tvb, pinfo)
  if segment and segment.is_syn and has_owner(pinfo) then
    -- The lobby is then asked first. What it declines goes on to the port's owner.
    pinfo.conversation = lobby.proto
  elseif segment and segment.payload and not (segment.is_tcp and lobby.is_following(pinfo)) then
    claim(segment.is_tcp and lobby or pc, segment.payload:tvb(), pinfo, tree)
  end
  offered = nil
  return 0
end

register_postdissector(finder)

return true
