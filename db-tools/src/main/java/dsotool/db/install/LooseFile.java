package dsotool.db.install;

import dsotool.db.sqlite.Database;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file of its own on disk, compressed or not. */
record LooseFile(Path path) implements ClientFile {
  @Override
  public String location() {
    return path.toString();
  }

  @Override
  public byte[] read() {
    try (InputStream in = Files.newInputStream(path)) {
      return Packing.unpack(in, Files.size(path));
    } catch (IOException e) {
      throw Packing.unreadable(location(), e);
    }
  }

  /** A plain database is queried where it lies, so a look-up reads only the pages it needs. */
  @Override
  public Database openDatabase() {
    byte[] start = start();
    if (Packing.startsWith(start, Database.MAGIC)) {
      return Database.open(path);
    }
    return Database.open(location(), Packing.isPacked(start) ? read() : new byte[0]);
  }

  private byte[] start() {
    try (InputStream in = Files.newInputStream(path)) {
      return in.readNBytes(Database.MAGIC.length());
    } catch (IOException e) {
      throw Packing.unreadable(location(), e);
    }
  }
}
