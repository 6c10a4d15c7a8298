ALTER TABLE pc_item ADD COLUMN tier INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pc_item ADD COLUMN appearance TEXT NOT NULL DEFAULT '';
ALTER TABLE pc_item ADD COLUMN unidentified INTEGER NOT NULL DEFAULT 0;

-- An empty socket has the gem ''.
CREATE TABLE pc_item_socket (
  character_id INTEGER NOT NULL,
  item_id      INTEGER NOT NULL,
  position     INTEGER NOT NULL,
  gem          TEXT NOT NULL,
  PRIMARY KEY (character_id, item_id, position),
  FOREIGN KEY (character_id, item_id) REFERENCES pc_item ON DELETE CASCADE
) WITHOUT ROWID;

-- Every currency but gold and andermant.
CREATE TABLE pc_currency (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  currency     TEXT NOT NULL,
  amount       INTEGER NOT NULL,
  PRIMARY KEY (character_id, currency)
) WITHOUT ROWID;

CREATE TABLE pc_talent_category (
  character_id   INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  category       TEXT NOT NULL,
  preset         INTEGER NOT NULL, -- the one in use
  bought_presets INTEGER NOT NULL,
  experience     INTEGER NOT NULL,
  PRIMARY KEY (character_id, category)
) WITHOUT ROWID;

CREATE TABLE pc_talent (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  category     TEXT NOT NULL,
  preset       INTEGER NOT NULL,
  talent       TEXT NOT NULL,
  rank         INTEGER NOT NULL,
  PRIMARY KEY (character_id, category, preset, talent)
) WITHOUT ROWID;

CREATE TABLE pc_recipe (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  recipe       TEXT NOT NULL,
  PRIMARY KEY (character_id, recipe)
) WITHOUT ROWID;

CREATE TABLE pc_effect (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  effect       TEXT NOT NULL,
  parameters   TEXT NOT NULL,    -- $0 to $4, joined by spaces
  stacks       INTEGER NOT NULL,
  ticks_left   INTEGER NOT NULL,
  saved        INTEGER NOT NULL, -- Unix seconds
  PRIMARY KEY (character_id, effect)
) WITHOUT ROWID;

ALTER TABLE pc_character ADD COLUMN bag_upgrades INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pc_character ADD COLUMN bank_upgrades INTEGER NOT NULL DEFAULT 0;

-- The offers that can be bought only once. '*' stands for every action bar.
CREATE TABLE pc_purchase (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  offer        TEXT NOT NULL,
  PRIMARY KEY (character_id, offer)
) WITHOUT ROWID;
INSERT INTO pc_purchase SELECT id, '*' FROM pc_character;

-- The quests that are accepted and not yet closed.
CREATE TABLE pc_quest (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  quest        TEXT NOT NULL,
  failed       INTEGER NOT NULL,
  PRIMARY KEY (character_id, quest)
) WITHOUT ROWID;

-- All goes by name, so that it keeps its meaning when a later client changes the quest.
CREATE TABLE pc_quest_progress (
  character_id INTEGER NOT NULL,
  quest        TEXT NOT NULL,
  kind         TEXT NOT NULL, -- 'counter', a finished 'task' or a used 'prop'
  name         TEXT NOT NULL,
  amount       INTEGER NOT NULL,
  PRIMARY KEY (character_id, quest, kind, name),
  FOREIGN KEY (character_id, quest) REFERENCES pc_quest ON DELETE CASCADE
) WITHOUT ROWID;

CREATE TABLE pc_quest_closed (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  quest        TEXT NOT NULL,
  closed       INTEGER NOT NULL, -- Unix seconds
  PRIMARY KEY (character_id, quest)
) WITHOUT ROWID;

CREATE TABLE pc_chapter (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  chapter      TEXT NOT NULL,
  PRIMARY KEY (character_id, chapter)
) WITHOUT ROWID;
