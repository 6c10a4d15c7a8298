-- A Wireshark dissector for Drakensang Online (dso) and the lobby of NASCAR Thunder 2004 (ealobby).
-- Made by `dso-tool layouts wireshark`. Run that again instead of editing this file.
-- It uses only what Lua 5.2 and 5.4 share, so it has no bit operators.

local sources, loaded = {}, {}

-- Private, because Wireshark's plugins share one table of modules.
local function require(name)
  if loaded[name] == nil then
    loaded[name] = sources[name]()
  end
  return loaded[name]
end

--{{modules}}

require("main")
