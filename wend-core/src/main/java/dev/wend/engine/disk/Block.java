package dev.wend.engine.disk;

import dev.wend.engine.layer.Stored;

/** Where some thousands of sorted keys lie, compressed, and what their bytes must add up to. */
final class Block implements Stored {
  final int file;
  final int offset;
  final int length;
  final int checksum;
  final int count;
  final long[] first;

  Block(int file, int offset, int length, int checksum, int count, long[] first) {
    this.file = file;
    this.offset = offset;
    this.length = length;
    this.checksum = checksum;
    this.count = count;
    this.first = first;
  }

  @Override
  public long[] first() {
    return first;
  }

  /** The memory of this entry, with the reference to it. */
  static int bytes(int width) {
    return 64 + Long.BYTES * width;
  }

  static Block read(Decoder in) {
    return new Block(in.int32(), in.int32(), in.int32(), in.int32(), in.int32(), in.key());
  }

  void write(Encoder out) {
    out.int32(file).int32(offset).int32(length).int32(checksum).int32(count).key(first);
  }
}
