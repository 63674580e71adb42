package dev.wend.engine.disk;

import dev.wend.engine.layer.KeyBlock;
import dev.wend.engine.layer.KeyCodec;
import java.io.EOFException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;

/**
 * The files that blocks are appended to. Nothing in them is ever overwritten, and one is deleted
 * only when the checkpoint on disk no longer names it. Threads may read and write at once.
 *
 * <p>It uses no channels, because interrupting a thread would close them.
 */
final class BlockFiles {
  /** Blocks that will be dropped at about the same time share a file. */
  enum Lifetime {
    SHORT,
    LONG
  }

  private static final int MOST_OPEN = 64;
  private static final long SHORTEST_FILE = 1 << 18;
  private static final long LONGEST_FILE = 1 << 28;
  private static final int NONE = -1;

  private final Folder folder;
  private final Map<Integer, RandomAccessFile> open = new LinkedHashMap<>(16, 0.75f, true);
  private final BitSet present = new BitSet();
  private final BitSet unsynced = new BitSet();
  private final int[] growing = {NONE, NONE};
  private final int[] lengths = new int[growing.length];
  private BitSet named;
  private int nextNumber;
  private long bytesNamed;
  private long bytesSinceSave;
  private long blocksWritten;

  /** Opens the files of a checkpoint, and deletes those that an unfinished step left behind. */
  BlockFiles(Folder folder, List<Shelf> saved) {
    this.folder = folder;
    folder.blockFiles().forEach(present::set);
    Map<Integer, Integer> ends = new TreeMap<>();
    for (Shelf shelf : saved) {
      shelf
          .blocks()
          .forEach(block -> ends.merge(block.file, block.offset + block.length, Math::max));
    }
    ends.forEach(this::checkLength);
    this.nextNumber = present.length();
    this.named = takeStock(saved);
    deleteUnnamed();
  }

  private void checkLength(int number, int end) {
    Path file = folder.blockFile(number);
    if (file.toFile().length() < end) {
      throw Folder.damaged(
          file, present.get(number) ? "is damaged: it is too short" : "is missing");
    }
  }

  private BitSet takeStock(List<Shelf> shelves) {
    BitSet files = new BitSet();

    bytesNamed = 0;
    bytesSinceSave = 0;
    for (Shelf shelf : shelves) {
      for (Block block : shelf.blocks()) {
        files.set(block.file);
        bytesNamed += block.length;
      }
    }
    return files;
  }

  synchronized long blocksWritten() {
    return blocksWritten;
  }

  /** Stores sorted keys in blocks of at most {@code most}, and adds those to {@code written}. */
  void write(KeyBlock keys, int most, Lifetime lifetime, List<Block> written) {
    for (int from = 0; from < keys.size(); from += most) {
      int to = Math.min(keys.size(), from + most);
      byte[] bytes = KeyCodec.encode(keys, from, to);
      int checksum = Folder.checksum(bytes);
      written.add(
          append(bytes, checksum, to - from, keys.get(from), lifetime == Lifetime.SHORT ? 0 : 1));
    }
  }

  private synchronized Block append(byte[] bytes, int checksum, int count, long[] first, int kind) {
    // Files grow with the work, so that they are never many and never hold much that is dead.
    long full = Math.min(LONGEST_FILE, SHORTEST_FILE + (bytesNamed + bytesSinceSave) / 32);
    if (growing[kind] == NONE || lengths[kind] >= full) {
      growing[kind] = nextNumber++;
      lengths[kind] = 0;
      present.set(growing[kind]);
    }
    int number = growing[kind];
    try {
      RandomAccessFile file = opened(number);
      file.seek(lengths[kind]);
      file.write(bytes);
    } catch (IOException failure) {
      throw Folder.failed("write", folder.blockFile(number), failure);
    }
    Block block = new Block(number, lengths[kind], bytes.length, checksum, count, first);
    unsynced.set(number);
    lengths[kind] += bytes.length;
    bytesSinceSave += bytes.length;
    blocksWritten++;
    return block;
  }

  /** Adds the keys of a block to {@code keys}. */
  void read(Block block, KeyBlock keys) {
    byte[] bytes = fetch(block);
    if (Folder.checksum(bytes) != block.checksum) {
      throw Folder.damaged(
          folder.blockFile(block.file),
          "is damaged: the checksum of the block at byte " + block.offset + " is wrong");
    }
    KeyCodec.decode(bytes, keys);
  }

  private synchronized byte[] fetch(Block block) {
    byte[] bytes = new byte[block.length];
    try {
      RandomAccessFile file = opened(block.file);
      file.seek(block.offset);
      file.readFully(bytes);
    } catch (EOFException cutShort) {
      throw Folder.damaged(folder.blockFile(block.file), "is damaged: it is too short");
    } catch (IOException failure) {
      throw Folder.failed("read", folder.blockFile(block.file), failure);
    }
    return bytes;
  }

  private RandomAccessFile opened(int number) throws IOException {
    RandomAccessFile file = open.get(number);
    if (file == null) {
      if (open.size() == MOST_OPEN) {
        close(open.keySet().iterator().next());
      }
      boolean writes = unsynced.get(number) || number == growing[0] || number == growing[1];
      file = new RandomAccessFile(folder.blockFile(number).toFile(), writes ? "rw" : "r");
      open.put(number, file);
    }
    return file;
  }

  private void close(int number) throws IOException {
    RandomAccessFile file = open.remove(number);
    if (file != null) {
      file.close();
    }
  }

  /**
   * Makes {@code shelves} durable, then saves the checkpoint that names them, then drops the rest.
   */
  synchronized void save(List<Shelf> shelves, Consumer<Encoder> checkpoint) {
    BitSet needed = takeStock(shelves);
    unsynced.and(needed);
    for (int number : unsynced.stream().toArray()) {
      try {
        opened(number).getFD().sync();
      } catch (IOException failure) {
        throw Folder.failed("write", folder.blockFile(number), failure);
      }
    }
    unsynced.clear();
    // Until the save is known to have ended, either checkpoint may be the one on disk.
    named.or(needed);
    folder.save(checkpoint);
    named = needed;
    deleteUnnamed();
  }

  private void deleteUnnamed() {
    for (int number : present.stream().filter(each -> !named.get(each)).toArray()) {
      try {
        close(number);
        Files.deleteIfExists(folder.blockFile(number));
      } catch (IOException failure) {
        throw Folder.failed("delete", folder.blockFile(number), failure);
      }
      present.clear(number);
      Arrays.setAll(growing, kind -> growing[kind] == number ? NONE : growing[kind]);
    }
  }

  /** Closes the files, and deletes those that were made since the last checkpoint. */
  synchronized void close() {
    for (int number : List.copyOf(open.keySet())) {
      try {
        close(number);
      } catch (IOException failure) {
        throw Folder.failed("write", folder.blockFile(number), failure);
      }
    }
    deleteUnnamed();
  }
}
