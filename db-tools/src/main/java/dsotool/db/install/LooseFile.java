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
    if (startsWith(Database.MAGIC)) {
      return Database.open(path);
    }
    return Database.open(location(), startsWith(Packing.MAGIC) ? read() : new byte[0]);
  }

  private boolean startsWith(String magic) {
    try (InputStream in = Files.newInputStream(path)) {
      return Packing.startsWith(in.readNBytes(magic.length()), magic);
    } catch (IOException e) {
      throw Packing.unreadable(location(), e);
    }
  }
}
