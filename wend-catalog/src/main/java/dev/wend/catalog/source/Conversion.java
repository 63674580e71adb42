package dev.wend.catalog.source;

import dev.wend.catalog.option.BadInputException;
import dev.wend.catalog.option.Names;
import dev.wend.catalog.option.Type;
import java.lang.reflect.Array;
import java.lang.reflect.Parameter;
import java.lang.reflect.ParameterizedType;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Turns what a user typed into a value for a parameter in their file. */
final class Conversion {
  private static final List<String> PARSERS = List.of("parse", "valueOf", "of");
  private static final Map<Class<?>, Function<String, Object>> SIMPLE = new HashMap<>();

  static {
    simple(text -> text, String.class);
    simple(Path::of, Path.class);
    simple(new Type.Int(Integer.MIN_VALUE, Integer.MAX_VALUE)::parse, int.class, Integer.class);
    simple(new Type.BigInt(Long.MIN_VALUE)::parse, long.class, Long.class);
    simple(Conversion::signed, double.class, Double.class);
    simple(new Type.Flag()::parse, boolean.class, Boolean.class);
  }

  private Conversion() {}

  private static void simple(Function<String, Object> parser, Class<?>... types) {
    Stream.of(types).forEach(type -> SIMPLE.put(type, parser));
  }

  private static double signed(String text) {
    String number = text.strip();
    Type.Real size = new Type.Real();
    return number.startsWith("-") ? -size.parse(number.substring(1)) : size.parse(number);
  }

  static Object of(String text, Parameter parameter) {
    if (parameter.getType() == List.class
        && parameter.getParameterizedType() instanceof ParameterizedType list
        && list.getActualTypeArguments()[0] instanceof Class<?> element) {
      return items(text).stream().map(item -> of(item, element)).toList();
    }
    return of(text, parameter.getType());
  }

  private static Object of(String text, Class<?> type) {
    Function<String, Object> simple = SIMPLE.get(type);
    if (simple != null) {
      return simple.apply(text);
    }
    if (type.isArray()) {
      List<String> items = items(text);
      Object array = Array.newInstance(type.getComponentType(), items.size());
      for (int i = 0; i < items.size(); i++) {
        Array.set(array, i, of(items.get(i), type.getComponentType()));
      }
      return array;
    }
    if (type.isEnum()) {
      List<String> names =
          Stream.of(type.getEnumConstants()).map(each -> ((Enum<?>) each).name()).toList();
      return type.getEnumConstants()[names.indexOf(Names.match("value", text, names))];
    }
    return made(text, type);
  }

  /** By the type's own parser, or for a record from its components in order. */
  private static Object made(String text, Class<?> type) {
    List<Definition> makers = type.getModule().isNamed() ? List.of() : Definition.of(type, type);
    for (Definition maker : makers) {
      List<Class<?>> takes = maker.parameters().stream().<Class<?>>map(Parameter::getType).toList();
      if (PARSERS.contains(maker.name())
          && !maker.needsOwner()
          && takes.equals(List.of(String.class))) {
        return maker.evaluate(null, text);
      }
    }
    for (Definition maker : makers) {
      List<Parameter> parts = maker.parameters();
      if (type.isRecord()
          && maker.isConstructor()
          && parts.size() == type.getRecordComponents().length) {
        List<String> items = parts.size() == 1 ? List.of(text) : items(text);
        if (items.size() != parts.size()) {
          throw new BadInputException(
              "'" + text + "' is not the " + parts.size() + " values of " + maker);
        }
        return maker.evaluate(
            null,
            IntStream.range(0, parts.size())
                .mapToObj(i -> of(items.get(i), parts.get(i)))
                .toArray());
      }
    }
    throw new BadInputException(
        "no "
            + type.getSimpleName()
            + " can be made from text: take a String, or a class with a static parse(String)");
  }

  /** The items of a list, or of a list or record as its {@code toString} writes it. */
  private static List<String> items(String text) {
    String inner = text.strip().replaceFirst("^\\w*[\\[(](.*)[\\])]$", "$1");
    return Stream.of(inner.split(inner.contains(",") || inner.contains(";") ? "[,;]" : "\\s+"))
        .map(item -> item.strip().replaceFirst("^\\w+=", ""))
        .filter(item -> !item.isEmpty())
        .toList();
  }
}
