package dev.wend.problems.grid;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A map as it was written: a rectangle of terrain letters. It never changes. */
public final class GridMap {
  /** The longest side of a map. */
  public static final int LONGEST_SIDE = 1 << 20;

  /** The most cells in a map, as in 16,384 × 16,384. */
  public static final int MOST_CELLS = 1 << 28;

  final Terrain terrain;
  final byte[][] rows;
  private final @Nullable Cell start;
  private final @Nullable Cell goal;

  GridMap(Terrain terrain, byte[][] rows, @Nullable Cell start, @Nullable Cell goal) {
    this.terrain = terrain;
    this.rows = rows;
    this.start = start;
    this.goal = goal;
  }

  /** Reads a Moving AI map or a maze, with the standard terrain. */
  public static GridMap read(Path file) throws IOException {
    return read(file, Terrain.STANDARD);
  }

  /**
   * Reads a Moving AI map or a maze.
   *
   * @throws IllegalArgumentException that names the file, the line and the cause
   */
  public static GridMap read(Path file, Terrain terrain) throws IOException {
    return MapText.read(file, terrain);
  }

  /** As {@link #read(Path)}, from text. */
  public static GridMap parse(String text) {
    return parse(text, Terrain.STANDARD);
  }

  /** As {@link #read(Path, Terrain)}, from text. */
  public static GridMap parse(String text, Terrain terrain) {
    return new MapText("the map", text, terrain).map();
  }

  /** The number of columns. */
  public int width() {
    return rows[0].length;
  }

  /** The number of rows. */
  public int height() {
    return rows.length;
  }

  /** Where a maze has its {@code S}. */
  public Optional<Cell> start() {
    return Optional.ofNullable(start);
  }

  /** Where a maze has its {@code G}. */
  public Optional<Cell> goal() {
    return Optional.ofNullable(goal);
  }
}
