package dev.wend.lab.text;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class NumeralsTest {
  @Test
  void writesCostsWithoutTheNoiseOfRounding() {
    assertThat(Numerals.cost(418)).isEqualTo("418");
    assertThat(Numerals.cost(0.1 + 0.2)).isEqualTo("0.3");
    assertThat(Numerals.cost(9_007_199_254_740_991.0)).isEqualTo("9007199254740991");
    assertThat(Numerals.shortCost(Math.sqrt(2))).isEqualTo("1.414");
  }

  @Test
  void keepsThreeDigitsOfATinyRatio() {
    assertThat(Numerals.ratio(6.0 / 42)).isEqualTo("0.143");
    assertThat(Numerals.ratio(0.000012345)).isEqualTo("0.0000123");
  }

  @Test
  void groupsCountsAndScalesTimes() {
    assertThat(Numerals.count(1_234_567, "move")).isEqualTo("1,234,567 moves");
    assertThat(Numerals.time(Duration.ofNanos(1_240_000))).isEqualTo("1.2 ms");
    assertThat(Numerals.time(Duration.ofMillis(61_050))).isEqualTo("61.05 s");
  }
}
