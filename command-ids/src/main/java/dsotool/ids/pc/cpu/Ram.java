package dsotool.ids.pc.cpu;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.pe.Section;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The memory of one run: the image as the file has it, and zeroed blocks that come as needed. */
public final class Ram {
  public static final long THREAD_DATA = 0x6000_0000_0000L;

  /** No block reaches the next. It is no round number, so that their pages hash apart. */
  public static final int BLOCK_SIZE = (1 << 26) + 0x2600;

  private static final long BLOCKS = THREAD_DATA + BLOCK_SIZE;
  private static final int NULL_AREA = 1 << 16;
  private static final int PAGE_BITS = 9;
  private static final int PAGE = 1 << PAGE_BITS;
  private static final int MAX_PAGES = (16 << 20) / PAGE;
  private static final int RECENT = 64;
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private enum Kind {
    CONSTANT,
    GLOBAL,
    BLOCK,
    NULL
  }

  /** It has spare bytes at its end, so that a whole word can be taken at any offset. */
  @SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
  private record Page(long number, Kind kind, byte[] bytes) {}

  private final PeImage image;
  private final Map<Long, Page> constants = new HashMap<>();
  private final Map<Long, Page> pages = new HashMap<>();
  private final @Nullable Page[] recent = new Page[RECENT];
  private long nextBlock = BLOCKS;
  private long otherGlobals;
  private boolean allowsNull;
  private int lastGlobalAccess;
  private int accesses;

  public Ram(PeImage image) {
    this.image = image;
  }

  /**
   * Forgets all that was stored.
   *
   * @param otherGlobals unless 0, each global that the run has not set reads as something other
   *     than the file says: this for a zero, and zero for any other small one
   */
  public void reset(long otherGlobals) {
    this.otherGlobals = otherGlobals;
    pages.clear();
    Arrays.fill(recent, null);
    nextBlock = BLOCKS;
    lastGlobalAccess = 0;
    accesses = 0;
  }

  /** Whether a null pointer leads to zeroed memory, as if start-up had set it, or to a fault. */
  public void allowNull(boolean allowed) {
    allowsNull = allowed;
  }

  /** Whether anything was loaded from the image's writable sections. */
  public boolean hasReadGlobal() {
    return lastGlobalAccess > 0;
  }

  /** Whether that was the last access to memory. */
  public boolean hasJustReadGlobal() {
    return lastGlobalAccess == accesses;
  }

  /** The loads and stores of this run. One instruction or import may make thousands. */
  public int accesses() {
    return accesses;
  }

  /** Zeroed memory. Its address has a low byte that is not zero, so that it is also "true". */
  public long newBlock() {
    nextBlock += BLOCK_SIZE;
    return nextBlock - BLOCK_SIZE + 0x110;
  }

  /** Up to eight bytes, unsigned. */
  public long load(long address, int size) {
    if (StandIn.is(address)) {
      return StandIn.load(address, size);
    }
    int offset = (int) address & (PAGE - 1);
    if (offset + size > PAGE) {
      return load(address, PAGE - offset)
          | (load(address + PAGE - offset, size - (PAGE - offset)) << (8 * (PAGE - offset)));
    }
    Page page = pageOf(address);
    long value = (long) LONGS.get(page.bytes, offset) & Cpu.maskOf(size);
    return page.kind == Kind.GLOBAL ? global(address, size, value) : value;
  }

  public void store(long address, int size, long value) {
    if (StandIn.is(address)) {
      return;
    }
    int offset = (int) address & (PAGE - 1);
    if (offset + size > PAGE) {
      store(address, PAGE - offset, value);
      store(address + PAGE - offset, size - (PAGE - offset), value >>> (8 * (PAGE - offset)));
      return;
    }
    Page page = pageOf(address);
    if (page.kind == Kind.CONSTANT) {
      throw new Fault("a store to constant memory");
    }
    long mask = Cpu.maskOf(size);
    LONGS.set(page.bytes, offset, ((long) LONGS.get(page.bytes, offset) & ~mask) | (value & mask));
  }

  /** Stores one byte so many times. */
  public void fill(long address, int count, long value) {
    for (int done = 0; done < count; done += Long.BYTES) {
      store(
          address + done,
          Math.min(Long.BYTES, count - done),
          (value & 0xFF) * 0x0101_0101_0101_0101L);
    }
  }

  /** The two may overlap. */
  public void copy(long to, long from, int count) {
    long[] words = new long[(count + Long.BYTES - 1) / Long.BYTES];
    Arrays.setAll(
        words,
        i -> load(from + (long) Long.BYTES * i, Math.min(Long.BYTES, count - Long.BYTES * i)));
    for (int i = 0; i < words.length; i++) {
      store(to + (long) Long.BYTES * i, Math.min(Long.BYTES, count - Long.BYTES * i), words[i]);
    }
  }

  private long global(long address, int size, long value) {
    lastGlobalAccess = accesses;
    if (otherGlobals == 0 || value != image.read(address, size).orElse(0)) {
      return value;
    }
    // Eight bytes that the file has set are a pointer or a stack cookie.
    return value == 0 ? otherGlobals : size == Long.BYTES ? value : 0;
  }

  private Page pageOf(long address) {
    accesses++;
    long number = address >>> PAGE_BITS;
    int place = (int) number & (RECENT - 1);
    Page page = recent[place];
    if (page == null || page.number != number) {
      page = find(number);
      recent[place] = page;
    }
    if (page.kind == Kind.NULL && !allowsNull) {
      throw new Fault("a null pointer");
    }
    return page;
  }

  private Page find(long number) {
    Page page = pages.get(number);
    page = page != null ? page : constants.get(number);
    if (page == null) {
      if (pages.size() == MAX_PAGES) {
        throw new Fault("more memory than the limit");
      }
      page = make(number);
      if (constants.size() == MAX_PAGES) {
        constants.clear();
      }
      (page.kind == Kind.CONSTANT ? constants : pages).put(number, page);
    }
    return page;
  }

  private Page make(long number) {
    long start = number << PAGE_BITS;
    byte[] bytes = new byte[PAGE + Long.BYTES];
    Section section = image.sectionAt(start);
    if (section != null) {
      int stored = (int) Math.min(PAGE, section.storedEnd() - start);
      if (stored > 0) {
        System.arraycopy(image.file().bytes(), section.offsetOf(start), bytes, 0, stored);
      }
      return new Page(number, section.writable() ? Kind.GLOBAL : Kind.CONSTANT, bytes);
    }
    if (start >= THREAD_DATA && start < nextBlock) {
      return new Page(number, Kind.BLOCK, bytes);
    }
    if (start >= -NULL_AREA && start < NULL_AREA) {
      return new Page(number, Kind.NULL, bytes);
    }
    throw new Fault("a pointer to nowhere");
  }
}
