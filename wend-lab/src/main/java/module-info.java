import org.jspecify.annotations.NullMarked;

/** Ways to study a search, for any problem. */
@NullMarked
module dev.wend.lab {
  requires transitive dev.wend.core;

  exports dev.wend.lab.text;
  exports dev.wend.lab.trace;
}
