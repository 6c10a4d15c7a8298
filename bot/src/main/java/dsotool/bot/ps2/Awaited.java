package dsotool.bot.ps2;

import static java.util.Objects.requireNonNull;

import dsotool.bot.Violation;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes a step of a script out of requests: it sends them once, and waits for their answers. */
final class Awaited implements BooleanSupplier {
  private final Supplier<CompletableFuture<?>> start;
  private @Nullable CompletableFuture<?> outcome;

  Awaited(Supplier<CompletableFuture<?>> start) {
    this.start = start;
  }

  static String problemOf(Throwable failure) {
    Throwable cause =
        failure instanceof CompletionException ? requireNonNull(failure.getCause()) : failure;
    return cause instanceof Violation ? String.valueOf(cause.getMessage()) : cause.toString();
  }

  @Override
  public boolean getAsBoolean() {
    if (outcome == null) {
      outcome = start.get();
    }
    try {
      outcome.getNow(null);
    } catch (CompletionException e) {
      throw new Violation(problemOf(e));
    }
    return outcome.isDone();
  }
}
