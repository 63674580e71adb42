package dev.wend.engine.layer;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * Compresses sorted keys by writing only the gaps between them, in a code fitted to each block.
 * docs/formats.md gives the format. The bytes carry no checksum.
 */
public final class KeyCodec {
  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  /** One load or store reaches so many bits from any position. */
  private static final int REACH = 56;

  private static final int COUNT_BITS = 31;
  private static final int LENGTH_BITS = 7;
  private static final int SAMPLED_GAPS = 256;

  private byte[] bytes;
  private long position;

  /** While writing, the bits of the byte that is not yet full. */
  private long pending;

  private KeyCodec(byte[] bytes) {
    this.bytes = bytes;
  }

  /** A whole sorted block, compressed. */
  public static byte[] encode(KeyBlock block) {
    return encode(block, 0, block.size());
  }

  /** The sorted keys from index {@code from} up to {@code to}, compressed. */
  public static byte[] encode(KeyBlock block, int from, int to) {
    KeyCodec codec = new KeyCodec(new byte[64 + 2 * (to - from) * block.width]);
    codec.write(to - from, COUNT_BITS);
    if (to > from) {
      codec.writeKeys(block.words, from * block.width, to * block.width, block.width);
    }
    return Arrays.copyOf(codec.bytes, (int) ((codec.position + 7) >>> 3));
  }

  /** Adds the keys that {@link #encode} was given to {@code out}, which must have their width. */
  public static void decode(byte[] encoded, KeyBlock out) {
    KeyCodec codec = new KeyCodec(Arrays.copyOf(encoded, encoded.length + Long.BYTES));
    int count = (int) codec.read(COUNT_BITS);
    if (count > 0) {
      out.reserve(count);
      codec.readKeys(out.words, out.end, out.end + count * out.width, out.width);
      out.end += count * out.width;
    }
  }

  private void writeKeys(long[] words, int from, int to, int width) {
    int order = bestOrder(words, from, to, width);
    write(order, LENGTH_BITS);
    int[] lengths = new int[width];
    for (int column = 0; column < width; column++) {
      long used = words[from + column];
      for (int at = from + column; column > 0 && at < to; at += width) {
        used |= words[at];
      }
      lengths[column] = length(used);
      write(lengths[column], LENGTH_BITS);
      write(words[from + column], lengths[column]);
    }
    if (width == 1) {
      for (int at = from + 1; at < to; at++) {
        writeGap(words[at] - words[at - 1] - 1, order);
      }
      return;
    }
    for (int at = from + width; at < to; at += width) {
      int column = firstDifference(words, at, width);
      write(column, length(width - 1));
      writeGap(words[at + column] - words[at + column - width] - 1, order);
      while (++column < width) {
        write(words[at + column], lengths[column]);
      }
    }
  }

  private void readKeys(long[] words, int from, int to, int width) {
    int order = (int) read(LENGTH_BITS);
    int[] lengths = new int[width];
    for (int column = 0; column < width; column++) {
      lengths[column] = (int) read(LENGTH_BITS);
      words[from + column] = read(lengths[column]);
    }
    if (width == 1) {
      long key = words[from];
      for (int at = from + 1; at < to; at++) {
        key += readGap(order) + 1;
        words[at] = key;
      }
      return;
    }
    for (int at = from + width; at < to; at += width) {
      KeyBlock.copy(words, at - width, words, at, width);
      int column = (int) read(length(width - 1));
      words[at + column] += readGap(order) + 1;
      while (++column < width) {
        words[at + column] = read(lengths[column]);
      }
    }
  }

  private static int firstDifference(long[] words, int at, int width) {
    int column = 0;
    while (column < width - 1 && words[at + column] == words[at + column - width]) {
      column++;
    }
    return column;
  }

  /** The order of the code in which a sample of the gaps is shortest. */
  private static int bestOrder(long[] words, int from, int to, int width) {
    int[] gapsOfLength = new int[Long.SIZE + 1];
    int stride = width * (((to - from) / width / SAMPLED_GAPS) | 1);
    int longer = 0;
    for (int at = from + width; at < to; at += stride, longer++) {
      int differing = at + firstDifference(words, at, width);
      gapsOfLength[length(words[differing] - words[differing - width] - 1)]++;
    }
    // One more in the order saves a bit on each gap that is longer still, and costs one on each
    // gap that already fits.
    int order = 0;
    int fitting = gapsOfLength[0];
    longer -= fitting + gapsOfLength[1];
    while (longer > fitting) {
      fitting += gapsOfLength[++order];
      longer -= gapsOfLength[order + 1];
    }
    return order;
  }

  private void writeGap(long gap, int order) {
    int excess = Math.max(length(gap) - order, 0);
    int bits = order + Math.max(excess - 1, 0);
    long rest = gap & ((1L << bits) - 1);
    if (excess + 1 + bits <= REACH) {
      writeShort((rest << 1 | 1) << excess, excess + 1 + bits);
    } else {
      write(0, excess);
      write(1, 1);
      write(rest, bits);
    }
  }

  private long readGap(int order) {
    long ahead = peek();
    int excess = Long.numberOfTrailingZeros(ahead);
    int topBit = -excess >>> 31;
    int bits = order + excess - topBit;
    if (excess + 1 + bits > REACH) {
      return readLongGap(order);
    }
    position += excess + 1 + bits;
    return (ahead >>> (excess + 1) & ((1L << bits) - 1)) | (long) topBit << bits;
  }

  private long readLongGap(int order) {
    int excess = Math.min(REACH, Long.numberOfTrailingZeros(peek()));
    position += excess;
    while (readShort(1) == 0) {
      excess++;
    }
    return excess == 0 ? read(order) : read(order + excess - 1) | 1L << (order + excess - 1);
  }

  private void write(long value, int bits) {
    if (bits > REACH) {
      writeShort(value & 0xFFFF_FFFFL, 32);
      writeShort(value >>> 32, bits - 32);
    } else {
      writeShort(value, bits);
    }
  }

  private void writeShort(long value, int bits) {
    int at = (int) (position >>> 3);
    if (at + Long.BYTES > bytes.length) {
      bytes = Arrays.copyOf(bytes, 2 * bytes.length);
    }
    int used = (int) position & 7;
    long word = pending | value << used;
    LONGS.set(bytes, at, word);
    pending = word >>> ((used + bits) & ~7);
    position += bits;
  }

  private long read(int bits) {
    return bits > REACH ? readShort(32) | readShort(bits - 32) << 32 : readShort(bits);
  }

  private long readShort(int bits) {
    long value = peek() & ((1L << bits) - 1);
    position += bits;
    return value;
  }

  private long peek() {
    return (long) LONGS.get(bytes, (int) (position >>> 3)) >>> (position & 7);
  }

  private static int length(long value) {
    return Long.SIZE - Long.numberOfLeadingZeros(value);
  }
}
