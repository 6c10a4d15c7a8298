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
