-- The tiers that are running, in this process or in another.
CREATE TABLE tier (
  token     TEXT PRIMARY KEY,
  kind      TEXT NOT NULL,
  address   TEXT NOT NULL,    -- host:port, as clients are told it
  realm     TEXT NOT NULL,    -- whose data it serves: 'sample', 'client', or '' if it needs none
  started   INTEGER NOT NULL, -- Unix milliseconds, like the heartbeat
  heartbeat INTEGER NOT NULL
);

-- An account without a name was admitted in open mode, or has had its credentials removed.
CREATE TABLE pc_account (
  id         INTEGER PRIMARY KEY,
  name       TEXT,
  name_key   TEXT UNIQUE,
  session_id TEXT,
  andermant  INTEGER NOT NULL
);

CREATE TABLE pc_character (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  account_id INTEGER NOT NULL REFERENCES pc_account ON DELETE CASCADE,
  realm      TEXT NOT NULL,
  name       TEXT NOT NULL,
  name_key   TEXT NOT NULL,
  class      INTEGER NOT NULL,
  gender     INTEGER NOT NULL,
  hair       INTEGER NOT NULL,
  beard      INTEGER NOT NULL,
  body       INTEGER NOT NULL,
  stature    INTEGER NOT NULL,
  level      INTEGER NOT NULL DEFAULT 1,
  experience INTEGER NOT NULL DEFAULT 0,
  gold       INTEGER NOT NULL DEFAULT 0,
  map        TEXT NOT NULL,
  town       TEXT NOT NULL,
  entry      TEXT,            -- set while it travels: where on the map it will arrive
  x REAL, y REAL, z REAL,     -- null until it has stood on the map
  heading    REAL NOT NULL DEFAULT 0,
  played     INTEGER NOT NULL DEFAULT 0,
  leased_to  TEXT,            -- the token of the map tier that alone may save it
  wanted     INTEGER NOT NULL DEFAULT 0, -- a newer login is waiting for the lease
  UNIQUE (realm, name_key)
);
CREATE INDEX pc_character_by_account ON pc_character (account_id);
CREATE INDEX pc_character_wanted ON pc_character (leased_to) WHERE wanted;

-- Only the slots that are filled.
CREATE TABLE pc_action_slot (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  bar          INTEGER NOT NULL,
  position     INTEGER NOT NULL,
  kind         INTEGER NOT NULL,
  target       TEXT NOT NULL,
  PRIMARY KEY (character_id, bar, position)
) WITHOUT ROWID;

CREATE TABLE pc_item (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  id           INTEGER NOT NULL,
  template     TEXT NOT NULL,
  amount       INTEGER NOT NULL,
  level        INTEGER NOT NULL,
  rarity       INTEGER NOT NULL,
  seed         INTEGER NOT NULL,
  created      INTEGER NOT NULL, -- Unix seconds
  store        TEXT NOT NULL,
  cell         INTEGER NOT NULL,
  PRIMARY KEY (character_id, id)
) WITHOUT ROWID;

CREATE TABLE pc_item_roll (
  character_id INTEGER NOT NULL,
  item_id      INTEGER NOT NULL,
  position     INTEGER NOT NULL,
  enchantment  TEXT NOT NULL,
  roll         REAL NOT NULL,
  PRIMARY KEY (character_id, item_id, position),
  FOREIGN KEY (character_id, item_id) REFERENCES pc_item ON DELETE CASCADE
) WITHOUT ROWID;
