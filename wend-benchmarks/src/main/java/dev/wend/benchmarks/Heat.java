package dev.wend.benchmarks;

import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** One entrant's turn in one race, as a JMH benchmark. */
@State(Scope.Thread)
public class Heat {
  @Param("")
  public String race = "";

  @Param("0")
  public int entrant;

  private Race.Job job = () -> 0;

  /** What JMH adds up over the measured runs. */
  @State(Scope.Thread)
  @AuxCounters(AuxCounters.Type.EVENTS)
  public static class Totals {
    public long runs;
    public long work;

    @Setup(Level.Iteration)
    public void clear() {
      runs = 0;
      work = 0;
    }
  }

  @Setup
  public void prepare() throws Exception {
    job = Races.named(race).entrants().get(entrant).preparation().call();
  }

  @Benchmark
  public void run(Totals totals) {
    totals.work += job.run();
    totals.runs++;
  }
}
