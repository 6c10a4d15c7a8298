package dsotool.captures.secret;

import dsotool.captures.CommandTrace;
import dsotool.captures.traffic.BufferBudget;
import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Conversation;
import dsotool.captures.traffic.Gap;
import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Observer;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * Masks secrets in a stream, which cannot be read ahead. Messages wait for as long as more are at
 * hand, since a copy may come before the message that names the secret.
 */
public final class StreamMask implements Observer {
  private record Held(int bytes, Runnable delivery) {}

  private final Deque<Held> held = new ArrayDeque<>();
  private final BufferBudget budget = new BufferBudget();
  private final Secrets secrets;
  private final Observer next;

  public StreamMask(Secrets secrets, Observer next) {
    this.secrets = secrets;
    this.next = next;
  }

  @Override
  public void message(Captured message) {
    secrets.learn(message);
    hold(message.bits().byteCount(), () -> next.message(secrets.mask(message)));
  }

  @Override
  public void gap(Gap gap) {
    hold(0, () -> next.gap(gap));
  }

  @Override
  public void trace(CommandTrace trace, Grammar usual) {
    hold(Integer.BYTES * trace.widths().size(), () -> next.trace(trace, usual));
  }

  @Override
  public void ended(Conversation conversation) {
    hold(0, () -> next.ended(conversation));
  }

  @Override
  public void caughtUp() {
    while (!held.isEmpty()) {
      releaseOldest();
    }
    next.caughtUp();
  }

  private void hold(int bytes, Runnable delivery) {
    held.add(new Held(bytes, delivery));
    budget.hold(bytes);
    while (budget.isSpent()) {
      releaseOldest();
    }
  }

  private void releaseOldest() {
    Held oldest = held.remove();
    budget.release(oldest.bytes);
    oldest.delivery.run();
  }
}
