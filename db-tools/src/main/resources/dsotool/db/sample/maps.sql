CREATE TABLE _Template_MapTemplate (MapTemplate TEXT, AreaType TEXT, MapLevel INTEGER);
INSERT INTO _Template_MapTemplate VALUES
  ('s01_mossy_hollow', 'Dungeon', 1),
  ('s02_lantern_hub',  'Hub',     1);

CREATE TABLE _Template_TravelMap (
  Id TEXT PRIMARY KEY, MapLookupIndex INTEGER, IsLive INTEGER, HasTravelPoint INTEGER);
INSERT INTO _Template_TravelMap VALUES
  ('s01_mossy_hollow', 3,  1, 1),
  ('s02_lantern_hub',  40, 1, 1);
