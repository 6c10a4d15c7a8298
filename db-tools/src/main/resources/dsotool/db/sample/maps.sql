CREATE TABLE _Template_MapTemplate (
  MapTemplate TEXT, AccessGroup TEXT, AreaType TEXT, MapType TEXT, MapLevel INTEGER);
INSERT INTO _Template_MapTemplate VALUES
  ('s01_mossy_hollow', 's01_mossy_hollow', 'Dungeon',   'Normal', 1),
  ('s02_lantern_hub',  's02_lantern_hub',  'Hub',       'Normal', 1),
  ('s03_root_cellar',  's03_cellar',       'ClosedPVE', 'Normal', 3),
  ('s04_deep_roots',   's04_deep_roots',   'ClosedPVE', 'Heroic', 5);

-- Exits and the travel menu name these rows, not maps.
CREATE TABLE _Template_MapAccessGroup (Id TEXT PRIMARY KEY, AccessGroup TEXT, Difficulty INTEGER);
INSERT INTO _Template_MapAccessGroup VALUES
  ('s02_lantern_hub',   's02_lantern_hub', 0),
  ('s03_cellar',        's03_cellar',      0),
  ('s03_cellar_01',     's03_cellar',      1),
  ('s04_deep_roots',    's04_deep_roots',  0),
  ('s04_deep_roots_01', 's04_deep_roots',  1);

-- As in the game, rows that are not live or have no stone are left in the table.
CREATE TABLE _Template_TravelMap (
  Id TEXT PRIMARY KEY, MapLookupIndex INTEGER, IsLive INTEGER, HasTravelPoint INTEGER);
INSERT INTO _Template_TravelMap VALUES
  ('s01_mossy_hollow', 3,  1, 1),
  ('s02_lantern_hub',  40, 1, 1),
  ('s03_cellar',       41, 1, 0),
  ('s04_deep_roots',   42, 0, 1);

CREATE TABLE _Template_Events (Id TEXT PRIMARY KEY, MapLocal INTEGER);
INSERT INTO _Template_Events VALUES
  ('pw_difficulty_unlock', 0),
  ('s01_long_night',       1);
