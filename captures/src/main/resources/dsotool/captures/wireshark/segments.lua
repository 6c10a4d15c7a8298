-- Finds the UDP or TCP payload in a whole packet, by the ports that Wireshark has read.
-- The field udp.payload would say the same, but the first pass of `tshark -2` has no fields.

local segments = {}

local PORT_TYPE_TCP, PORT_TYPE_UDP = 2, 3
local MAX_HEADER_BYTES = 256
local UDP_BYTES, TCP_BYTES, IPV4_BYTES = 8, 20, 20
local PLAIN_IPV4 = 0x45
local SYN = 2

local function u16(bytes, offset)
  local high, low = bytes:byte(offset + 1, offset + 2)
  return high * 256 + low
end

local function udp(headers, at)
  return at + UDP_BYTES <= #headers and { start = at + UDP_BYTES, stop = at + u16(headers, at + 4) } or nil
end

local function tcp(headers, at)
  if at + TCP_BYTES > #headers then
    return nil
  end
  local words, flags = headers:byte(at + 13, at + 14)
  local ip = at - IPV4_BYTES
  -- Only the IP header tells a payload from Ethernet's padding. With offloading its length is 0.
  local length = ip >= 0 and headers:byte(ip + 1) == PLAIN_IPV4 and u16(headers, ip + 2) or 0
  return {
    is_tcp = true,
    is_syn = math.floor(flags / SYN) % 2 == 1,
    start = at + 4 * math.floor(words / 16),
    stop = length > 0 and ip + length or math.huge,
  }
end

local PARSERS = { [PORT_TYPE_TCP] = tcp, [PORT_TYPE_UDP] = udp }

-- Returns `is_tcp`, `is_syn` and the `payload` as a range, if there is one; nil for other packets.
function segments.find(tvb, pinfo)
  local parse, size = PARSERS[pinfo.port_type], tvb:len()
  if not parse or size == 0 then
    return nil
  end
  local headers = tvb:raw(0, math.min(size, MAX_HEADER_BYTES))
  local found = headers:find(Struct.pack(">I2I2", pinfo.src_port, pinfo.dst_port), 1, true)
  local segment = found and parse(headers, found - 1)
  if segment then
    local length = math.min(segment.stop, size) - segment.start
    segment.payload = length > 0 and tvb(segment.start, length) or nil
  end
  return segment
end

return segments
