-- The client builds, each with its commands by id, and the choice among them.

local fields = require("fields")
local forms = require("forms")
local generated = require("generated")
local text = require("text")

local builds = {}

-- The oldest first. `commands[id]` has a name, a field, and a reader for each side with a layout.
builds.all = {}

-- Builds mostly agree, so each pair of a command and a form is compiled once.
local compiled = {}

local function reader_of(form, path)
  compiled[form] = compiled[form] or {}
  compiled[form][path] = compiled[form][path] or forms.members(form, path)
  return compiled[form][path]
end

local function command_of(entry)
  local path = fields.path("dso", entry.name)
  return {
    name = text.printable(entry.name),
    field = fields.declare(path, entry.name, "none", "record"),
    server = entry.server and reader_of(entry.server, path),
    client = entry.client and reader_of(entry.client, path),
    actor = entry.actor,
  }
end

-- Called last, so that the dissector's own filter names keep their types.
function builds.load()
  for i, build in ipairs(generated.builds) do
    local commands = {}
    for _, entry in ipairs(build.commands) do
      commands[entry.id] = command_of(entry)
    end
    builds.all[i] = { name = build.name, revisions = build.revisions, commands = commands }
  end
end

-- The build of a client that says this version, and whether that is a guess.
function builds.for_version(version)
  local revision = tonumber(version:match("^release261_(%d+)") or "")
  for _, build in ipairs(builds.all) do
    for _, range in ipairs(build.revisions) do
      if revision and range[1] <= revision and revision <= range[2] then
        return build, false
      end
    end
  end
  return builds.all[#builds.all], #builds.all > 1
end

return builds
