package dev.wend.lab.sheet;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import dev.wend.lab.text.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Writes tables. CSV and Markdown are sent a row at a time, so that an interruption loses none; a
 * failure to write is an {@link UncheckedIOException}.
 */
public final class Sheets {
  private static final Pattern FORMULA = Pattern.compile("\\s*[=+\\-@]");
  private static final Pattern MARKUP = Pattern.compile("[\\\\`*_\\[\\]<>|&~$]");

  private Sheets() {}

  /**
   * Writes the keys now, and each row when given. Text that looks like a formula gets a {@code '}.
   */
  public static <R> Consumer<R> csv(List<Column<R>> columns, Writer out) {
    CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).autoFlush(true).build(out);
    csv.writeRecord(columns.stream().map(Column::key).toList());
    send(out, "");
    return row -> {
      csv.writeRecord(columns.stream().map(column -> asText(column.plain(row))).toList());
      send(out, "");
    };
  }

  private static String asText(String cell) {
    return FORMULA.matcher(cell).lookingAt() ? "'" + cell : cell;
  }

  /** Writes the headings now, and each row when given. */
  public static <R> Consumer<R> markdown(List<Column<R>> columns, Writer out) {
    send(out, markdownLine(columns, column -> escaped(column.heading())));
    send(out, markdownLine(columns, column -> column.kind() == Column.Kind.TEXT ? "---" : "--:"));
    return row -> send(out, markdownLine(columns, column -> escaped(column.show(row))));
  }

  private static <R> String markdownLine(
      List<Column<R>> columns, Function<Column<R>, String> cell) {
    return columns.stream().map(cell).collect(Collectors.joining(" | ", "| ", " |\n"));
  }

  private static String escaped(String text) {
    return MARKUP.matcher(text).replaceAll("\\\\$0");
  }

  private static void send(Writer out, String text) {
    try {
      out.write(text);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The rows in aligned columns, without any column that is empty throughout. */
  public static <R> List<String> text(List<Column<R>> columns, List<R> rows) {
    List<Column<R>> used =
        columns.stream()
            .filter(c -> rows.stream().anyMatch(row -> !c.show(row).isEmpty()))
            .toList();
    Table table = new Table(alignment(used));
    table.row(used.stream().map(Column::heading).toArray(String[]::new));
    rows.forEach(row -> table.row(used.stream().map(c -> c.show(row)).toArray(String[]::new)));
    return table.lines("");
  }

  /** The alignment of these columns in a {@link Table}. */
  public static <R> String alignment(List<Column<R>> columns) {
    return columns.stream()
        .map(column -> column.kind() == Column.Kind.TEXT ? "l" : "r")
        .collect(Collectors.joining());
  }
}
