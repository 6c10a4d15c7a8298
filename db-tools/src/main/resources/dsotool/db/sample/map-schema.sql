-- The tables of each map's own database. transform(x, y, z, heading, size) makes a Transform.
CREATE TABLE _Instance_Entry (Id TEXT, Name TEXT, EntryType TEXT, Transform BLOB);
CREATE TABLE _Instance_InteractExit (
  Guid BLOB, Id TEXT, Name TEXT, ExitURL TEXT, EntryName TEXT, PickingRange REAL, Transform BLOB,
  EventSetRow INTEGER);
CREATE TABLE _Instance_NPC (
  Guid BLOB, Id TEXT, ShopId TEXT, Profession TEXT, Transform BLOB, EventSetRow INTEGER);
CREATE TABLE _Instance_SpawnPoint (
  NpcId TEXT, AlliedToPlayer INTEGER, Transform BLOB, EventSetRow INTEGER);
CREATE TABLE _Instance_SpawnArea (
  SpawnListId TEXT, SpawnPerMeter REAL, Priority INTEGER, RespawnTime REAL, Transform BLOB);
CREATE TABLE _Instance_EventSets (Id INTEGER, EventFlags TEXT);
