-- The access id by which the character entered its map, or '' for the map's own Id.
ALTER TABLE pc_character ADD COLUMN access TEXT NOT NULL DEFAULT '';

-- Set from a logout to the next login, which then leads to the selection screen.
ALTER TABLE pc_character ADD COLUMN logged_out INTEGER NOT NULL DEFAULT 0;

-- The token of the lobby tier that the persona is signed in to, if any.
ALTER TABLE ps2_persona ADD COLUMN lobby TEXT;

-- Set when its buddy connection breaks while it is in the lobby.
ALTER TABLE ps2_persona ADD COLUMN messenger_lost INTEGER NOT NULL DEFAULT 0;
CREATE INDEX ps2_persona_without_messenger ON ps2_persona (lobby) WHERE messenger_lost;

-- 'HELD', 'DELIVERED' while a race may still empty the inbox, or 'NOTICE', which is sent only once.
ALTER TABLE ps2_message ADD COLUMN state TEXT NOT NULL DEFAULT 'HELD';

-- Raised to sign the account out everywhere.
ALTER TABLE pc_account ADD COLUMN revision INTEGER NOT NULL DEFAULT 0;

-- A muted account's chat reaches nobody before this time, in Unix seconds.
ALTER TABLE pc_account ADD COLUMN muted_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pc_account ADD COLUMN banned INTEGER NOT NULL DEFAULT 0;

-- What a purchase that is under way has taken from the account. The next save settles it.
ALTER TABLE pc_character ADD COLUMN reserved_andermant INTEGER NOT NULL DEFAULT 0;

-- The maps, access ids and groups that a character has entered. '*' opens every travel target.
CREATE TABLE pc_visited_map (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  name         TEXT NOT NULL,
  PRIMARY KEY (character_id, name)
) WITHOUT ROWID;
INSERT INTO pc_visited_map SELECT id, '*' FROM pc_character;

-- One row. It tells the file apart from an older copy of itself.
CREATE TABLE store_checkpoint (mark INTEGER NOT NULL);
INSERT INTO store_checkpoint VALUES (0);

DROP TABLE tier;
CREATE TABLE tier (
  token         TEXT PRIMARY KEY,
  kind          TEXT NOT NULL,
  host          TEXT NOT NULL,    -- as advertised
  port          INTEGER NOT NULL,
  advertised_ip INTEGER NOT NULL,
  bind_ip       INTEGER NOT NULL,
  realm         TEXT NOT NULL,    -- whose data it serves: 'sample', 'client', or '' if it needs none
  instance_id   INTEGER NOT NULL,
  started       INTEGER NOT NULL, -- higher for a tier that started later
  heartbeat     INTEGER NOT NULL  -- Unix milliseconds
);
