package dev.wend.engine.local;

import dev.wend.watch.Node;
import dev.wend.watch.View;
import java.util.stream.Stream;

/** Shows the current state and any that wait as the frontier, and the path to it as closed. */
record LocalView<S, A>(Walker<S, A> walker, Rule<S, A> rule) implements View<S, A> {

  @Override
  public Stream<Node<S, A>> frontier() {
    return Stream.concat(Stream.of(walker).map(Walker::asNode), rule.queued());
  }

  @Override
  public long frontierSize() {
    return rule.waiting();
  }

  @Override
  public Stream<Node<S, A>> closed() {
    return walker.behind();
  }

  @Override
  public long closedSize() {
    return walker.held() - 1;
  }
}
