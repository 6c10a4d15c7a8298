-- The PS2 game. Times are Unix seconds. Ids are never used twice, since running tiers hold them.
CREATE TABLE ps2_account (
  id            INTEGER PRIMARY KEY AUTOINCREMENT,
  name          TEXT NOT NULL COLLATE NOCASE UNIQUE,
  password_hash TEXT NOT NULL, -- bcrypt
  mail          TEXT NOT NULL,
  spam          TEXT NOT NULL, -- two of Y and N
  banned        INTEGER NOT NULL DEFAULT 0,
  revision      INTEGER NOT NULL DEFAULT 0 -- raised to sign the account out everywhere
);

CREATE TABLE ps2_persona (
  id         INTEGER PRIMARY KEY AUTOINCREMENT,
  account_id INTEGER NOT NULL REFERENCES ps2_account ON DELETE CASCADE,
  name       TEXT NOT NULL COLLATE NOCASE UNIQUE,
  signed_in  INTEGER NOT NULL DEFAULT 0,
  key_hash   TEXT UNIQUE -- SHA-256 of the LKEY of that sign-in
);
CREATE INDEX ps2_persona_by_account ON ps2_persona (account_id);

-- Races that have started, for as long as a result may come.
CREATE TABLE ps2_match (
  id          INTEGER PRIMARY KEY AUTOINCREMENT,
  host_id     INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  guest_id    INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  started     INTEGER NOT NULL, -- the WHEN of +ses
  host_ip     INTEGER NOT NULL,
  guest_ip    INTEGER NOT NULL,
  relay_until INTEGER NOT NULL, -- 0 for a direct race
  reported    INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX ps2_match_by_host ON ps2_match (host_id, started);
CREATE INDEX ps2_match_by_guest ON ps2_match (guest_id, started);
CREATE INDEX ps2_match_by_start ON ps2_match (started);
CREATE INDEX ps2_match_by_relay ON ps2_match (relay_until);

-- A row for each of a driver's totals, so that one index serves every leaderboard.
CREATE TABLE ps2_stat (
  persona_id INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  stat       TEXT NOT NULL,
  value      INTEGER NOT NULL,
  PRIMARY KEY (persona_id, stat)
) WITHOUT ROWID;
CREATE INDEX ps2_stat_board ON ps2_stat (stat, value DESC);

CREATE TABLE ps2_track (
  id    INTEGER PRIMARY KEY,
  races INTEGER NOT NULL
);

CREATE TABLE ps2_contact (
  owner_id   INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  list       TEXT NOT NULL, -- 'BUDDIES' or 'BLOCKED'
  other_id   INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  group_name TEXT NOT NULL,
  PRIMARY KEY (owner_id, list, other_id)
) WITHOUT ROWID;
CREATE INDEX ps2_contact_by_other ON ps2_contact (other_id);

-- Messages that have not reached their recipient yet.
CREATE TABLE ps2_message (
  id           INTEGER PRIMARY KEY AUTOINCREMENT,
  recipient_id INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  sender_id    INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  body         TEXT NOT NULL,
  sent         INTEGER NOT NULL,
  expires      INTEGER NOT NULL
);
CREATE INDEX ps2_message_by_recipient ON ps2_message (recipient_id);
CREATE INDEX ps2_message_by_expiry ON ps2_message (expires);

-- Who has reported whom for abuse.
CREATE TABLE ps2_complaint (
  accused_id  INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  reporter_id INTEGER NOT NULL REFERENCES ps2_persona ON DELETE CASCADE,
  PRIMARY KEY (accused_id, reporter_id)
) WITHOUT ROWID;
