-- A table of conversations, found from either direction. It forgets those that have long been idle.

local Flows = {}
Flows.__index = Flows

-- At least this many are remembered, and at most twice as many.
local GENERATION = 4096

function Flows.new()
  return setmetatable({ recent = {}, older = {}, added = 0 }, Flows)
end

-- Addresses are compared, not printed, because their text changes with name resolution.
local function key_of(pinfo)
  local a, b = pinfo.src_port, pinfo.dst_port
  return math.min(a, b) * 0x10000 + math.max(a, b)
end

local function search(entries, pinfo)
  if entries then
    local source, target, port = pinfo.src, pinfo.dst, pinfo.src_port
    for _, entry in ipairs(entries) do
      if entry.source_port == port and entry.source == source and entry.target == target then
        return entry, 1
      elseif entry.target_port == port and entry.target == source and entry.source == target then
        return entry, 2
      end
    end
  end
  return nil
end

local function keep(self, key, entry)
  if self.added == GENERATION then
    self.older, self.recent, self.added = self.recent, {}, 0
  end
  self.added = self.added + 1
  self.recent[key] = self.recent[key] or {}
  table.insert(self.recent[key], entry)
end

local function entry_of(self, pinfo)
  local key = key_of(pinfo)
  local entry, direction = search(self.recent[key], pinfo)
  if not entry then
    entry, direction = search(self.older[key], pinfo)
    if entry then
      keep(self, key, entry)
    end
  end
  return entry, direction
end

-- The value for this packet's conversation, and the packet's direction in it: 1 or 2.
function Flows:get(pinfo)
  local entry, direction = entry_of(self, pinfo)
  return entry and entry.value, direction
end

-- Returns the same as `get`.
function Flows:put(pinfo, value)
  local entry, direction = entry_of(self, pinfo)
  if not entry then
    entry = { source = pinfo.src, target = pinfo.dst, source_port = pinfo.src_port, target_port = pinfo.dst_port }
    keep(self, key_of(pinfo), entry)
  end
  entry.value = value
  return value, direction or 1
end

return Flows
