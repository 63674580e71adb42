package dev.wend.problems.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvRecord;
import java.io.ByteArrayInputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;

/**
 * A CSV or TSV file, read a row at a time. Cells are parted by commas, semicolons, tabs or bars, or
 * failing those by spaces. Empty rows, remarks after {@code #} and titles above the header are
 * passed over, and the header may be missing. Errors are {@link IllegalArgumentException}s.
 *
 * <pre>{@code
 * try (Table table = Table.open(file, List.of("from", "to", "cost"))) {
 *   int cost = table.column("cost", "distance").orElse(2);
 *   while (table.next()) {
 *     add(table.text(0, "place"), table.text(1, "place"), table.number(cost, "cost"));
 *   }
 * }
 * }</pre>
 */
public final class Table implements Closeable {
  private static final int OPENING_BYTES = 1 << 18;

  private final Path file;
  private final InputStream in;
  private final Layout layout;
  private final Numerals numerals;
  private final Iterator<CsvRecord> records;
  private int rowsToSkip;
  private Row row = new Row(0, List.of());

  private Table(Path file, InputStream in, Collection<String> headings) throws IOException {
    this.file = file;
    this.in = in;
    byte[] opening = in.readNBytes(OPENING_BYTES);
    layout = new Layout(opening, opening.length < OPENING_BYTES, headings);
    numerals = new Numerals(layout.separator != ';');
    for (List<String> cells : preview()) {
      cells.forEach(numerals::learnFrom);
    }
    rowsToSkip = layout.firstRow;
    InputStream whole = new SequenceInputStream(new ByteArrayInputStream(opening), in);
    records = Layout.reader(whole, layout.separator).iterator();
  }

  /**
   * Opens a file, just before its first row of data.
   *
   * @param headings the words that this kind of file has in its header. A row with two of them is a
   *     header, as is one with any words above numbers
   */
  public static Table open(Path file, Collection<String> headings) throws IOException {
    return open(file, Files.newInputStream(file), headings);
  }

  /** Opens a stream, which errors call {@code file} and which the table closes. */
  public static Table open(Path file, InputStream in, Collection<String> headings)
      throws IOException {
    try {
      return new Table(file, in, headings);
    } catch (IOException | RuntimeException e) {
      in.close();
      throw e;
    }
  }

  /** Whether a cell's text is a number, with either decimal mark. */
  public static boolean isNumber(String cell) {
    return Numerals.isNumber(cell);
  }

  /** The number that a cell shows by itself; NaN if it shows none, or could be either of two. */
  public static double valueOf(String cell) {
    try {
      return isNumber(cell) ? new Numerals(true).parse(cell) : Double.NaN;
    } catch (NumberFormatException unclear) {
      return Double.NaN;
    }
  }

  /** The headings as they are written; empty if there is no header. */
  public List<String> header() {
    return layout.headerCells();
  }

  /** The first rows of data, some hundreds at most, from which to tell what the columns hold. */
  public List<List<String>> preview() {
    return layout.sample.stream().skip(layout.firstRow).map(Row::cells).toList();
  }

  /**
   * The first column whose heading begins with one of these words, in any letter case and with or
   * without accents. Earlier words are preferred.
   */
  public OptionalInt column(String... words) {
    List<String> keys = header().stream().map(Layout::key).toList();
    for (String word : words) {
      int column = keys.indexOf(Layout.key(word));
      if (column >= 0) {
        return OptionalInt.of(column);
      }
    }
    return OptionalInt.empty();
  }

  /** Moves to the next row of data, and says whether there was one. */
  public boolean next() throws IOException {
    try {
      while (records.hasNext()) {
        row = Row.of(records.next(), layout.separator == ' ').withoutMargin(layout.margin);
        if (row.isBlank()) {
          continue;
        }
        if (rowsToSkip == 0) {
          return true;
        }
        rowsToSkip--;
      }
      return false;
    } catch (UncheckedIOException e) {
      throw new IOException(e.getMessage(), e);
    } catch (CsvParseException e) {
      throw Complaints.about(
          file, row.line() + 1, "this row never ends: a quote is not closed, or it is not text");
    }
  }

  /** How many cells the row has, not counting empty ones at its end. */
  public int size() {
    return row.size();
  }

  /** The line on which the row begins, from 1. */
  public long line() {
    return row.line();
  }

  /** A cell without the spaces around it; empty beyond the end of the row. */
  public String cell(int column) {
    String cell = row.cell(column);
    if (cell.indexOf('\ufffd') >= 0 || cell.indexOf(0) >= 0) {
      throw error(Complaints.quoted(cell) + " is not UTF-8 text: save the file as CSV UTF-8");
    }
    return cell;
  }

  /** A cell that must not be empty; an error calls it {@code what}. */
  public String text(int column, String what) {
    String cell = cell(column);
    if (cell.isEmpty()) {
      throw error("the " + what + " in column " + (column + 1) + " is missing");
    }
    return cell;
  }

  /** A cell that must be a finite number; an error calls it {@code what}. */
  public double number(int column, String what) {
    String cell = text(column, what);
    try {
      return numerals.parse(cell);
    } catch (NumberFormatException e) {
      throw error("the " + what + " " + Complaints.quoted(cell) + " " + e.getMessage());
    }
  }

  /** An error to throw about the current row. */
  public IllegalArgumentException error(String cause) {
    return Complaints.about(file, row.line(), cause);
  }

  @Override
  public void close() throws IOException {
    in.close();
  }
}
