-- Reads commands, alone and in batches. `context` has the build, the sender and the Info column's names.

local Reader = require("reader")
local fields = require("fields")
local forms = require("forms")

local commands = {}

local ID_BITS = 16
local TERMINATOR = 0xFF
-- The command's own item, its name, its id and its actor.
local ITEMS_PER_COMMAND = 4

local NAME = fields.declare("dso.command", "Command", "string")
local ID = fields.declare("dso.command_id", "Command id", "uint16", nil, { base = base.HEX })
local ACTOR = fields.declare("dso.actor", "Actor", "uint32")
local UNLISTED = fields.declare("dso.unlisted", "Unlisted command", "none")

local undecoded = forms.compile("rest", "dso.undecoded", "undecoded")

local function read_command(reader, tree, context, is_in_batch)
  forms.count_items(ITEMS_PER_COMMAND)
  local start = reader.at
  local id = reader:little(2)
  local command = context.build.commands[id] or { name = ("0x%04X"):format(id), field = UNLISTED }
  local id_range = reader:range(start)
  local item = tree:add(command.field.handle, id_range):set_text(command.name)
  fields.add(item, NAME, id_range, command.name):set_generated()
  fields.add(item, ID, id_range, id)
  context.names[#context.names + 1] = command.name

  local read = command[context.from]
  if read then
    local values = read(reader, item)
    if context.from == "server" and command.actor then
      fields.add(item, ACTOR, reader:range(start), values[command.actor]):set_hidden()
    end
    if is_in_batch and reader:little(1) ~= TERMINATOR then
      Reader.fail("%s does not end with 0xFF, so its layout does not fit", command.name)
    end
  else
    -- No command has a length, so this one takes the rest of its message.
    undecoded(reader, item)
    item:add_proto_expert_info(fields.UNDECODED, ("%s has no layout from the %s"):format(command.name, context.from))
  end
  item:set_len(reader:span(start))
end

function commands.single(reader, tree, context)
  read_command(reader, tree, context, false)
end

function commands.batch(reader, tree, context)
  while reader:left() >= ID_BITS do
    read_command(reader, tree, context, true)
  end
end

return commands
