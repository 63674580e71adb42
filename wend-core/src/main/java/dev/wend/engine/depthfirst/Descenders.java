package dev.wend.engine.depthfirst;

import dev.wend.form.Cursor;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Gives each class of cursor a copy of {@link DescentLoop} to itself.
 *
 * <p>The JVM inlines a call only while it has seen one or two classes there, and this loop runs
 * several times slower without that. A copy of its bytecode starts with a clean record. A copy
 * takes a moment to make and to compile, so a class gets one only once a search has proved long.
 */
final class Descenders {
  private static final long EXPANSIONS_BEFORE_COPYING = 100_000;
  private static final Descender SHARED = new DescentLoop();

  private static final class Slot {
    volatile @Nullable Descender own;
  }

  private static final Set<String> CLASSES_ON_SHARED = ConcurrentHashMap.newKeySet();

  private static final ClassValue<Slot> SLOTS =
      new ClassValue<>() {
        @Override
        protected Slot computeValue(Class<?> cursorClass) {
          return new Slot();
        }
      };

  private Descenders() {}

  static Descender forSearch(Cursor<?, ?> cursor, long expandedSoFar) {
    Slot slot = SLOTS.get(cursor.getClass());
    Descender own = slot.own;
    if (own != null) {
      return own;
    }
    CLASSES_ON_SHARED.add(cursor.getClass().getName());
    if (expandedSoFar < EXPANSIONS_BEFORE_COPYING || CLASSES_ON_SHARED.size() == 1) {
      return SHARED;
    }
    own = copy();
    slot.own = own;
    return own;
  }

  private static Descender copy() {
    try (InputStream bytecode = DescentLoop.class.getResourceAsStream("DescentLoop.class")) {
      if (bytecode == null) {
        return SHARED;
      }
      Class<?> copy =
          MethodHandles.lookup().defineHiddenClass(bytecode.readAllBytes(), true).lookupClass();
      return (Descender) copy.getDeclaredConstructor().newInstance();
    } catch (IOException | ReflectiveOperationException e) {
      throw new LinkageError("Cannot copy the depth-first loop", e);
    }
  }
}
