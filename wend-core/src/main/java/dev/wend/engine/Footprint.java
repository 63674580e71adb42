package dev.wend.engine;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Estimates the memory that one more state takes, by walking a sample of states. */
public final class Footprint {
  private static final int SAMPLE = 64;
  private static final int HEADER = 12;
  private static final int REFERENCE = 4;
  private static final int MAP_ENTRY = 40;

  /** A guess at an object whose fields the JDK hides. */
  private static final int OPAQUE = 32;

  private long sampledAt;
  private long perState;

  /** The bytes of {@code count} states, which {@code states} gives by number. */
  public long of(int count, IntFunction<?> states) {
    if (count > 2 * sampledAt) {
      sampledAt = count;
      perState = sample(count, states);
    }
    return count * perState;
  }

  private static long sample(int count, IntFunction<?> states) {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    int size = Math.min(SAMPLE, (count + 1) / 2);
    // Whatever the earlier states also reach is shared, and costs a further state nothing.
    for (int i = Math.max(0, count - 2 * size); i < count - size; i++) {
      unseenBytes(states.apply(i), seen);
    }
    long total = 0;
    for (int i = count - size; i < count; i++) {
      total += unseenBytes(states.apply(i), seen);
    }
    return count == 1 ? 0 : total / size;
  }

  private static long unseenBytes(@Nullable Object root, Set<Object> seen) {
    Deque<Object> pending = new ArrayDeque<>();
    Consumer<@Nullable Object> reach =
        object -> {
          if (object != null && !(object instanceof Enum) && seen.add(object)) {
            pending.push(object);
          }
        };
    reach.accept(root);
    long total = 0;
    while (!pending.isEmpty()) {
      total += (ownBytes(pending.pop(), reach) + 7) & ~7L;
    }
    return total;
  }

  private static long ownBytes(Object object, Consumer<@Nullable Object> reach) {
    if (object.getClass().isArray()) {
      if (object instanceof Object[] elements) {
        Arrays.asList(elements).forEach(reach);
      }
      return 16 + (long) Array.getLength(object) * width(object.getClass().getComponentType());
    }
    if (object instanceof String text) {
      return 40L + text.length();
    }
    if (object instanceof BitSet bits) {
      return 40L + bits.size() / Byte.SIZE;
    }
    if (object instanceof Map<?, ?> map) {
      map.keySet().forEach(reach);
      map.values().forEach(reach);
      return 2L * OPAQUE + (long) MAP_ENTRY * map.size();
    }
    if (object instanceof Collection<?> elements) {
      elements.forEach(reach);
      return 40L + (long) (object instanceof List ? REFERENCE : MAP_ENTRY) * elements.size();
    }
    return fieldBytes(object, reach);
  }

  private static long fieldBytes(Object object, Consumer<@Nullable Object> reach) {
    long bytes = HEADER;
    for (Class<?> type = object.getClass(); type != null; type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (Modifier.isStatic(field.getModifiers())) {
          continue;
        }
        bytes += width(field.getType());
        if (!field.getType().isPrimitive()) {
          try {
            field.trySetAccessible();
            reach.accept(field.get(object));
          } catch (IllegalAccessException hidden) {
            bytes += OPAQUE;
          }
        }
      }
    }
    return bytes;
  }

  private static int width(Class<?> type) {
    if (type == long.class || type == double.class) {
      return Long.BYTES;
    }
    if (type == byte.class || type == boolean.class) {
      return Byte.BYTES;
    }
    return type == short.class || type == char.class ? Short.BYTES : REFERENCE;
  }
}
