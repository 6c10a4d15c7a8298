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

-- When a lease last began or ended, in Unix seconds.
ALTER TABLE pc_character ADD COLUMN seen INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pc_character ADD COLUMN title_type INTEGER NOT NULL DEFAULT 0;
ALTER TABLE pc_character ADD COLUMN title TEXT NOT NULL DEFAULT '';

-- What a character is to be told, by whichever tiers hold it. Each reads on from its last row.
CREATE TABLE pc_news (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  character_id INTEGER NOT NULL,
  kind         TEXT NOT NULL,
  status       INTEGER NOT NULL DEFAULT 0,
  subject      INTEGER NOT NULL DEFAULT 0,
  other_id     INTEGER NOT NULL DEFAULT 0
);
CREATE TRIGGER pc_news_added AFTER INSERT ON pc_news BEGIN
  DELETE FROM pc_news WHERE id <= new.id - 20000;
END;

CREATE TABLE pc_contact (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  list         TEXT NOT NULL, -- 'FRIENDS' or 'IGNORED'
  other_id     INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  PRIMARY KEY (character_id, list, other_id)
) WITHOUT ROWID;
CREATE INDEX pc_contact_other ON pc_contact (other_id);
CREATE TRIGGER pc_contact_removed AFTER DELETE ON pc_contact BEGIN
  INSERT INTO pc_news (character_id, kind) VALUES (old.character_id, 'CONTACTS');
END;

CREATE TABLE pc_invitation (
  receiver_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  kind        INTEGER NOT NULL, -- as in a note: 1 to a group, 2 a request to join one, 3 to a guild
  sender_id   INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  subject     INTEGER NOT NULL, -- the group or the guild
  name        TEXT NOT NULL,
  sent        INTEGER NOT NULL,
  PRIMARY KEY (receiver_id, kind, sender_id)
) WITHOUT ROWID;

CREATE TABLE pc_group (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  name     TEXT NOT NULL,
  name_key TEXT NOT NULL,
  hidden   INTEGER NOT NULL
);

-- The member with the lowest position leads, so no group is ever without a leader.
CREATE TABLE pc_group_member (
  character_id INTEGER PRIMARY KEY REFERENCES pc_character ON DELETE CASCADE,
  group_id     INTEGER NOT NULL REFERENCES pc_group,
  position     INTEGER NOT NULL,
  UNIQUE (group_id, position)
);

-- These are triggers because a member also goes when its character or its account is deleted.
CREATE TRIGGER pc_group_member_removed AFTER DELETE ON pc_group_member BEGIN
  INSERT INTO pc_news (character_id, kind)
    SELECT character_id, 'GROUP' FROM pc_group_member WHERE group_id = old.group_id
    UNION ALL SELECT old.character_id, 'GROUP';
  DELETE FROM pc_group WHERE id = old.group_id
    AND NOT EXISTS (SELECT 1 FROM pc_group_member WHERE group_id = old.group_id);
END;

CREATE TABLE pc_guild (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  realm    TEXT NOT NULL,
  name     TEXT NOT NULL,
  name_key TEXT NOT NULL,
  message  TEXT NOT NULL DEFAULT '',
  UNIQUE (realm, name_key)
);

CREATE TABLE pc_guild_member (
  id           INTEGER PRIMARY KEY AUTOINCREMENT, -- the order of joining
  character_id INTEGER NOT NULL UNIQUE REFERENCES pc_character ON DELETE CASCADE,
  guild_id     INTEGER NOT NULL REFERENCES pc_guild,
  rank         INTEGER NOT NULL, -- 0 a member, 1 an officer, 2 the leader
  joined       INTEGER NOT NULL
);
CREATE INDEX pc_guild_member_guild ON pc_guild_member (guild_id);
CREATE TRIGGER pc_guild_member_removed AFTER DELETE ON pc_guild_member BEGIN
  UPDATE pc_guild_member SET rank = 2 WHERE id =
    (SELECT id FROM pc_guild_member WHERE guild_id = old.guild_id ORDER BY rank DESC, id LIMIT 1);
  INSERT INTO pc_news (character_id, kind)
    SELECT character_id, 'GUILD' FROM pc_guild_member WHERE guild_id = old.guild_id
    UNION ALL SELECT old.character_id, 'GUILD';
  DELETE FROM pc_guild WHERE id = old.guild_id
    AND NOT EXISTS (SELECT 1 FROM pc_guild_member WHERE guild_id = old.guild_id);
END;

-- A name that is held for a character until the save that pays for it.
CREATE TABLE pc_guild_claim (
  character_id INTEGER PRIMARY KEY REFERENCES pc_character ON DELETE CASCADE,
  realm        TEXT NOT NULL,
  name         TEXT NOT NULL,
  name_key     TEXT NOT NULL,
  UNIQUE (realm, name_key)
);

-- A match from its finding until its players have set out.
CREATE TABLE pc_match (
  id       INTEGER PRIMARY KEY AUTOINCREMENT,
  players  INTEGER NOT NULL,
  deadline INTEGER NOT NULL,
  tier     TEXT -- the map tier that will hold it, once all have accepted
);

CREATE TABLE pc_queue (
  character_id INTEGER PRIMARY KEY REFERENCES pc_character ON DELETE CASCADE,
  mode         INTEGER NOT NULL,
  party        INTEGER NOT NULL, -- the character that queued it
  joined       INTEGER NOT NULL,
  match_id     INTEGER REFERENCES pc_match ON DELETE SET NULL,
  team         INTEGER NOT NULL DEFAULT 0,
  accepted     INTEGER NOT NULL DEFAULT 0
);

-- The days count from 1970. Those that are over a week old are summed under day 0.
CREATE TABLE pc_arena_result (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  mode INTEGER NOT NULL, day INTEGER NOT NULL, honour INTEGER NOT NULL,
  wins INTEGER NOT NULL, losses INTEGER NOT NULL, draws INTEGER NOT NULL,
  kills INTEGER NOT NULL, deaths INTEGER NOT NULL,
  PRIMARY KEY (character_id, mode, day)
) WITHOUT ROWID;

CREATE TABLE pc_sticker (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  item         TEXT NOT NULL,
  favourite    INTEGER NOT NULL,
  PRIMARY KEY (character_id, item)
) WITHOUT ROWID;

CREATE TABLE pc_achievement (
  character_id INTEGER NOT NULL REFERENCES pc_character ON DELETE CASCADE,
  achievement  TEXT NOT NULL,
  progress     INTEGER NOT NULL,
  earned       INTEGER, -- Unix seconds
  PRIMARY KEY (character_id, achievement)
) WITHOUT ROWID;
