package dev.wend.catalog.option;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wend.catalog.method.Methods;
import dev.wend.catalog.method.SearchOptions;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ArgumentsTest {
  private static <T> T parse(Option<T> option, String text) {
    return Arguments.NONE.with(option, text).get(option);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {"10s|10000", "10|10000", "500ms|500", "1.5 M|90000", "0,5s|500", "2h|7200000"})
  void readsTimesAsPeopleTypeThem(String text, long millis) {
    assertThat(parse(SearchOptions.TIME_LIMIT, text)).isEqualTo(Duration.ofMillis(millis));
  }

  @ParameterizedTest
  @CsvSource({"2g, 2147483648", "512 MB, 536870912", "1.5KiB, 1536", "100, 100"})
  void readsSizesAsPeopleTypeThem(String text, long bytes) {
    assertThat(parse(SearchOptions.MEMORY_LIMIT, text)).isEqualTo(bytes);
  }

  @ParameterizedTest
  @ValueSource(strings = {"1000000", " 1_000_000 ", "1,000,000", "1e6"})
  void readsCountsAsPeopleTypeThem(String text) {
    assertThat(parse(SearchOptions.NODE_LIMIT, text)).isEqualTo(1_000_000);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-1", "1.5", "1.000", "many", "1e999999999", "99999999999999999999"})
  void namesTheOptionOfABadCount(String text) {
    assertThatThrownBy(() -> parse(SearchOptions.NODE_LIMIT, text))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("--node-limit: ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NaN", "Infinity", "1e999", "-0.5", "1,500"})
  void refusesAWeightThatIsUnclearOrNotFinite(String text) {
    assertThatThrownBy(() -> parse(Methods.WEIGHT, text)).hasMessageStartingWith("--weight: ");
  }

  @Test
  void matchesNamesInAnySpelling() {
    assertThat(Methods.named("IDA*").name()).isEqualTo("idastar");
    assertThat(Methods.named(" Branch_and bound").name()).isEqualTo("branch-and-bound");
  }

  @Test
  void suggestsOnlyNamesThatAreNear() {
    assertThatThrownBy(() -> Methods.named("astra")).hasMessageContaining("Did you mean astar?");
    assertThatThrownBy(() -> Methods.named("quantum")).hasMessageNotContaining("Did you mean");
  }
}
