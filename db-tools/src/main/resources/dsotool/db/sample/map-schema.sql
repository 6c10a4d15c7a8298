-- The tables of each map's own database. transform(x, y, z, heading, size) makes a Transform.

CREATE TABLE _Instance_Entry (Id TEXT, _ID TEXT, Name TEXT, EntryType TEXT, Transform BLOB);

CREATE TABLE _Instance_TravelPoint (Name TEXT, State TEXT, Transform BLOB);

CREATE TABLE _Instance_InteractExit (
  Guid BLOB, Id TEXT, Name TEXT, ExitURL TEXT, EntryName TEXT, Transform BLOB,
  State TEXT DEFAULT 'active', PickingRange REAL DEFAULT 3,
  EventSetRow INTEGER DEFAULT -1, ParentNodeIndex INTEGER DEFAULT 0);

CREATE TABLE _Instance_NPC (
  Guid BLOB, Id TEXT, ShopId TEXT, Profession TEXT, Transform BLOB, EventSetRow INTEGER);

CREATE TABLE _Instance_SpawnPoint (
  _ID TEXT, NpcId TEXT, Transform BLOB, AlliedToPlayer INTEGER DEFAULT 0,
  EventSetRow INTEGER DEFAULT -1, ParentNodeIndex INTEGER DEFAULT 0);

CREATE TABLE _Instance_SpawnArea (
  SpawnListId TEXT, SpawnPerMeter REAL, Priority INTEGER, RespawnTime REAL, Transform BLOB,
  ParentNodeIndex INTEGER);

CREATE TABLE _Instance_EventSets (Id INTEGER, EventFlags TEXT);

CREATE TABLE _Instance_Events (Id TEXT);

CREATE TABLE _Instance_TriggerVolume (
  _ID TEXT, Id TEXT, Transform BLOB, EventSetRow INTEGER, TriggeredEventId TEXT);

CREATE TABLE _Instance_StateObject (
  _ID TEXT, Id TEXT, Guid BLOB, Transform BLOB, EventSetRow INTEGER);

CREATE TABLE _Instance_StateObjectSpawnPoint (
  _ID TEXT, StateObjectId TEXT, SpawnImmediately INTEGER, RespawnTime REAL, Transform BLOB,
  EventSetRow INTEGER);
