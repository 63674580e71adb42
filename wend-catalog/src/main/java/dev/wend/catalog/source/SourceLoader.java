package dev.wend.catalog.source;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Holds the classes of one file. Its name marks their frames in any stack trace. */
final class SourceLoader extends ClassLoader {
  static final String MARK = "wend source ";

  private final Map<String, byte[]> compiled;

  SourceLoader(String file, Map<String, byte[]> compiled) {
    super(MARK + file, SourceLoader.class.getClassLoader());
    this.compiled = compiled;
  }

  /** Every class that has a name, not yet initialised. */
  List<Class<?>> namedClasses() {
    return compiled.keySet().stream()
        .<Class<?>>map(this::own)
        .filter(type -> type.getCanonicalName() != null && !type.isSynthetic())
        .toList();
  }

  /**
   * The file's own classes come first, so that an edited copy of a built-in problem is what runs.
   */
  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    return compiled.containsKey(name) ? own(name) : super.loadClass(name, resolve);
  }

  /** A search reads the class file of a record, to see whether it may hash it by its parts. */
  @Override
  public @Nullable InputStream getResourceAsStream(String path) {
    byte[] bytes = compiled.get(path.replaceFirst("\\.class$", "").replace('/', '.'));
    return bytes != null ? new ByteArrayInputStream(bytes) : super.getResourceAsStream(path);
  }

  private synchronized Class<?> own(String name) {
    Class<?> loaded = findLoadedClass(name);
    byte[] bytes = Objects.requireNonNull(compiled.get(name));
    return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
  }
}
