package dev.wend;

import java.util.AbstractList;
import java.util.List;
import java.util.RandomAccess;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The states or the actions of a plan that is made when either is first read. */
final class DeferredList<T> extends AbstractList<T> implements RandomAccess {
  private final int size;
  private final Supplier<List<T>> items;

  private DeferredList(int size, Supplier<List<T>> items) {
    this.size = size;
    this.items = items;
  }

  static <S, A> Plan<S, A> plan(int length, double cost, Supplier<Plan<S, A>> whole) {
    Once<S, A> once = new Once<>(whole);
    return new Plan<>(
        new DeferredList<>(length + 1, () -> once.get().states()),
        new DeferredList<>(length, () -> once.get().actions()),
        cost);
  }

  @Override
  public T get(int index) {
    return items.get().get(index);
  }

  @Override
  public int size() {
    return size;
  }

  private static final class Once<S, A> {
    private final Supplier<Plan<S, A>> maker;

    /** Threads that race make equal plans, and a plan's fields are final. */
    private @Nullable Plan<S, A> made;

    Once(Supplier<Plan<S, A>> maker) {
      this.maker = maker;
    }

    Plan<S, A> get() {
      Plan<S, A> plan = made;
      if (plan == null) {
        plan = maker.get();
        made = plan;
      }
      return plan;
    }
  }
}
