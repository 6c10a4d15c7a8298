package dsotool.db.install;

import dsotool.db.sqlite.Database;

/** One of the client's files, wherever and however it is stored. */
public interface ClientFile {
  /** Where it is, for messages. */
  String location();

  /** A fresh copy of its unpacked contents. */
  byte[] read();

  default Database openDatabase() {
    return Database.open(location(), read());
  }
}
