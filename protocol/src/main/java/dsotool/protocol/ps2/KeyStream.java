package dsotool.protocol.ps2;

import java.util.stream.IntStream;

/** The cipher's generator: a permutation of 256 bytes, stirred by a CRC-32 register. */
final class KeyStream {
  private static final int POLYNOMIAL = 0xEDB88320;
  private static final int[] CRC_TABLE = IntStream.range(0, 256).map(KeyStream::crcOf).toArray();

  private final int[] state = IntStream.range(0, 256).toArray();
  private int position;
  private int register;

  KeyStream mix(byte[] key, int passes) {
    int mixer = 0;
    for (int n = 0; n < state.length * passes; n++) {
      mixer = step(step(mixer, key[n % key.length]), state[n & 0xFF]);
      swap(n & 0xFF, mixer & 0xFF);
    }
    return this;
  }

  int next() {
    register = step(register, state[position]);
    position = (position + 1) & 0xFF;
    int other = register & 0xFF;
    int difference = state[position] - state[other];
    swap(position, other);
    return state[difference & 0xFF];
  }

  private void swap(int a, int b) {
    int held = state[a];
    state[a] = state[b];
    state[b] = held;
  }

  private static int step(int crc, int input) {
    return crc >>> 8 ^ CRC_TABLE[(crc ^ input) & 0xFF];
  }

  private static int crcOf(int input) {
    int crc = input;
    for (int bit = 0; bit < 8; bit++) {
      crc = crc >>> 1 ^ ((crc & 1) == 0 ? 0 : POLYNOMIAL);
    }
    return crc;
  }
}
