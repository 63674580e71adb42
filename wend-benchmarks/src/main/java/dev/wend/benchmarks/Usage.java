package dev.wend.benchmarks;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** What a whole process took, and how it ended. The peak of resident memory comes from GNU time. */
record Usage(double seconds, double megabytes, int exitCode) {

  static Usage of(List<String> command, String input) throws IOException, InterruptedException {
    Path report = Files.createTempFile("wend-usage", ".txt");
    List<String> timed =
        new ArrayList<>(List.of("time", "-q", "-f", "%M", "-o", report.toString()));
    timed.addAll(command);
    long began = System.nanoTime();
    Process process =
        new ProcessBuilder(timed)
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .redirectError(ProcessBuilder.Redirect.INHERIT)
            .start();
    process.getOutputStream().write(input.getBytes(UTF_8));
    process.getOutputStream().close();
    int exitCode = process.waitFor();
    double seconds = (System.nanoTime() - began) / 1e9;
    double kilobytes = Double.parseDouble(Files.readString(report).strip());
    Files.delete(report);
    return new Usage(seconds, kilobytes / 1024, exitCode);
  }

  static Usage median(List<Usage> usages) {
    return usages.stream()
        .sorted(Comparator.comparingDouble(Usage::seconds))
        .toList()
        .get(usages.size() / 2);
  }

  @Override
  public String toString() {
    return String.format(Locale.ROOT, "%.3f s, %.0f MB, exit %d", seconds, megabytes, exitCode);
  }
}
