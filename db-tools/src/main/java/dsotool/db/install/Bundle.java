package dsotool.db.install;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.input.BoundedInputStream;

/** An archive that the client downloads: a header, a path table, an entry table, and the data. */
public final class Bundle {
  private static final String MAGIC = "_B3NHB3N";

  // Places in the header.
  private static final int FILE_COUNT = 8;
  private static final int PATH_TABLE = 12;
  private static final int ENTRY_TABLE = 16;
  private static final int DATA = 20;
  private static final int HEADER_BYTES = 24;

  // Places in an entry, which starts with the offset of its path.
  private static final int CHECKSUM = 4;
  private static final int STORED_SIZE = 36;
  private static final int DATA_OFFSET = 40;
  private static final int ENTRY_BYTES = 44;

  private static final int LARGEST_TABLES = 16 << 20;
  private static final int MOST_FILES = 100_000;
  private static final int LONGEST_PATH = 1024;

  /** A compressed bundle is inflated up to the file that is wanted, so its size bounds the work. */
  private static final long LARGEST_BUNDLE = 2L << 30;

  private static final Pattern NAME = Pattern.compile("\\.nb(\\.|$)", Pattern.CASE_INSENSITIVE);

  private Bundle() {}

  public static boolean isNamedLikeOne(Path file) {
    return NAME.matcher(String.valueOf(file.getFileName())).find();
  }

  /** The files in a bundle. Only its tables are read. */
  public static List<Member> list(Path file) throws IOException {
    try (InputStream stored = Files.newInputStream(file)) {
      Packing.Contents contents = Packing.open(stored, Files.size(file));
      if (contents.size() > LARGEST_BUNDLE) {
        throw new IOException("it is larger than the limit of " + (LARGEST_BUNDLE >> 30) + " GiB");
      }
      try (InputStream in = contents.stream()) {
        return members(file, readTables(in), contents.size());
      }
    }
  }

  /** Takes a member's stored bytes. It need not read them all. */
  @FunctionalInterface
  public interface MemberReader {
    void read(Member member, InputStream stored) throws IOException;
  }

  /** Reads some members of one bundle in a single pass, since a packed one cannot be skipped in. */
  public static void readEach(Path file, Collection<Member> members, MemberReader reader)
      throws IOException {
    List<Member> inOrder =
        members.stream()
            .sorted(Comparator.comparingLong(Member::offset).thenComparingLong(Member::storedSize))
            .toList();
    try (InputStream stored = Files.newInputStream(file);
        InputStream in = Packing.open(stored, Files.size(file)).stream()) {
      long position = 0;
      for (Member member : inOrder) {
        if (member.offset < position && member.storedSize > 0) {
          throw new IOException("its files overlap");
        }
        long gap = Math.max(0, member.offset - position);
        in.skipNBytes(gap);
        BoundedInputStream part =
            BoundedInputStream.builder()
                .setInputStream(in)
                .setMaxCount(member.storedSize)
                .setPropagateClose(false)
                .get();
        reader.read(member, part);
        position += gap + part.getCount();
      }
    }
  }

  /** Everything from the first byte to the end of the entry table. */
  private static byte[] readTables(InputStream in) throws IOException {
    byte[] header = Packing.readFile(in, HEADER_BYTES);
    if (!Packing.startsWith(header, MAGIC)) {
      throw new IOException("it is not a bundle");
    }
    long count = Packing.u32(header, FILE_COUNT);
    if (count > MOST_FILES) {
      throw new IOException("it lists " + count + " files, and the limit is " + MOST_FILES);
    }
    long end = Packing.u32(header, ENTRY_TABLE) + count * ENTRY_BYTES;
    if (end > LARGEST_TABLES) {
      throw new IOException("its tables pass the limit of " + (LARGEST_TABLES >> 20) + " MiB");
    }
    byte[] rest = Packing.readFile(in, Math.max(0, end - HEADER_BYTES));
    return ByteBuffer.allocate(HEADER_BYTES + rest.length).put(header).put(rest).array();
  }

  private static List<Member> members(Path file, byte[] tables, long size) throws IOException {
    long count = Packing.u32(tables, FILE_COUNT);
    long pathTable = Packing.u32(tables, PATH_TABLE);
    long entryTable = Packing.u32(tables, ENTRY_TABLE);
    long data = Packing.u32(tables, DATA);
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int entry = (int) entryTable + i * ENTRY_BYTES;
      String path = pathAt(tables, pathTable + Packing.u32(tables, entry));
      String checksum = new String(tables, entry + CHECKSUM, STORED_SIZE - CHECKSUM, US_ASCII);
      long storedSize = Packing.u32(tables, entry + STORED_SIZE);
      long offset = data + Packing.u32(tables, entry + DATA_OFFSET);
      if (offset + storedSize > size) {
        throw new EOFException();
      }
      members.add(new Member(file, path, checksum, offset, storedSize));
    }
    return members;
  }

  private static String pathAt(byte[] tables, long offset) throws IOException {
    if (offset + Short.BYTES <= tables.length) {
      int at = (int) offset;
      int length = Byte.toUnsignedInt(tables[at]) | Byte.toUnsignedInt(tables[at + 1]) << 8;
      if (length <= LONGEST_PATH && at + Short.BYTES + length <= tables.length) {
        return new String(tables, at + Short.BYTES, length, UTF_8);
      }
    }
    throw new IOException("its path table is damaged");
  }

  /** A file in a bundle; the checksum is the MD5 of its stored bytes. */
  public record Member(Path bundle, String path, String checksum, long offset, long storedSize)
      implements ClientFile {
    @Override
    public String location() {
      return path + " in " + bundle;
    }

    @Override
    public byte[] read() {
      try (InputStream file = Files.newInputStream(bundle);
          InputStream in = Packing.open(file, Files.size(bundle)).stream()) {
        in.skipNBytes(offset);
        byte[] stored = Packing.readFile(in, storedSize);
        if (!Md5.of(stored).equalsIgnoreCase(checksum)) {
          throw new IOException("its checksum is wrong");
        }
        return Packing.unpack(new ByteArrayInputStream(stored), stored.length);
      } catch (IOException e) {
        throw Packing.unreadable(location(), e);
      }
    }
  }
}
