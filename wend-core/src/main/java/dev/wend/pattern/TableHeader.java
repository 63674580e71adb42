package dev.wend.pattern;

import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/**
 * What a table's file says of itself; docs/formats.md gives the layout.
 *
 * @param rules a digest of the goals and of a sample of the moves
 */
record TableHeader(int bits, long size, long rules, String name, String fingerprint) {
  static final int VERSION = 1;
  private static final long MAGIC = 0x57454E4454414231L;
  private static final int SAMPLES = 64;

  /** The header that a table of {@code space} must have, by its live rules. */
  static TableHeader of(AbstractSpace space, int bits) {
    long digest = Arrays.hashCode(space.goals());
    AbstractSpace.Walker walker = space.walker();
    Neighbours before = new Neighbours();
    int state = 0;
    long dice = 0;
    // A walk from the goals meets only states that exist.
    for (int step = 0; step < SAMPLES && space.goals().length > 0; step++) {
      dice = dice * 6364136223846793005L + 1442695040888963407L;
      int roll = (int) (dice >>> 33);
      state =
          before.count > 0
              ? before.states[roll % before.count]
              : space.goals()[roll % space.goals().length];
      before.fill(walker, state);
      for (int i = 0; i < before.count; i++) {
        digest = (digest * 1_000_003 + before.states[i]) * 1_000_003 + before.costs[i];
      }
    }
    return new TableHeader(
        bits, space.size(), digest, space.name(), space.fingerprint().orElse(""));
  }

  /**
   * Reads the header at the start of {@code file}, or fails if that is no table of this version.
   */
  static TableHeader read(Path file) throws IOException {
    try (DataInputStream in =
        new DataInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      if (in.readLong() != MAGIC || in.readInt() != VERSION) {
        throw new IOException("not a table of version " + VERSION);
      }
      return new TableHeader(
          in.readInt(), in.readLong(), in.readLong(), in.readUTF(), in.readUTF());
    }
  }

  /** The header as it is stored, padded to a line of the processor's cache. */
  byte[] toBytes() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    DataOutputStream out = new DataOutputStream(bytes);
    out.writeLong(MAGIC);
    out.writeInt(VERSION);
    out.writeInt(bits);
    out.writeLong(size);
    out.writeLong(rules);
    out.writeUTF(name);
    out.writeUTF(fingerprint);
    out.write(new byte[-out.size() & 63]);
    return bytes.toByteArray();
  }
}
