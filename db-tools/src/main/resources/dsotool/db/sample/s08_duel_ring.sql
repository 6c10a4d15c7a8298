-- An arena. Its teams wait further apart than players can see on other maps.

ALTER TABLE _Instance_Entry ADD COLUMN OwnerTeam TEXT;
INSERT INTO _Instance_Entry VALUES
  ('entry', '', '', 'Entry',   transform(-60, 0, 0, 0, 1), 'BlueTeam'),
  ('entry', '', '', 'Entry',   transform(60,  0, 0, 0, 1), 'RedTeam'),
  ('entry', '', '', 'Respawn', transform(-6,  0, 0, 0, 1), 'BlueTeam'),
  ('entry', '', '', 'Respawn', transform(6,   0, 0, 0, 1), 'RedTeam');
