package dsotool.protocol.wire;

import java.util.AbstractList;
import java.util.RandomAccess;

/** Every list that is read. One class for all sizes keeps the loops over them quick. */
final class Elements<T> extends AbstractList<T> implements RandomAccess {
  private static final Elements<?> NONE = new Elements<>(new Object[0], 0);

  private final Object[] values;
  private final int size;

  /** Takes the array over: the caller must not keep it. */
  Elements(Object[] values, int size) {
    this.values = values;
    this.size = size;
  }

  @SuppressWarnings("unchecked") // It has no element to be of the wrong type.
  static <T> Elements<T> none() {
    return (Elements<T>) NONE;
  }

  @Override
  @SuppressWarnings("unchecked") // Its maker stores nothing else.
  public T get(int index) {
    if (index >= size) {
      throw new IndexOutOfBoundsException(index);
    }
    return (T) values[index];
  }

  @Override
  public int size() {
    return size;
  }
}
