package dsotool.emulator.ps2.session;

import dsotool.emulator.host.BlockingExecutor;
import dsotool.emulator.host.RetryingStoreExecutor;
import dsotool.emulator.store.StoreException;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagWriter;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One request, which gets exactly one answer. It may wait for a time or a worker on the way. */
public final class Request {
  private final ConsoleSession session;
  private final RetryingStoreExecutor storeExecutor;
  private final String verb;
  private final TagFields fields;
  private Supplier<TagWriter> refusalFields = TagWriter::new;
  private boolean answered;

  Request(ConsoleSession session, RetryingStoreExecutor storeExecutor, Frame frame) {
    this.session = session;
    this.storeExecutor = storeExecutor;
    verb = frame.verb();
    fields = frame.fields();
  }

  public String verb() {
    return verb;
  }

  public TagFields fields() {
    return fields;
  }

  /** A field's text, cut to what a console keeps of it, so that no echo can outgrow a frame. */
  public String text(String key, int maxLength) {
    String text = fields.text(key);
    return text.substring(0, Math.min(text.length(), maxLength));
  }

  /** A field that must be there and not be empty. */
  public String required(String key) {
    String text = fields.text(key);
    Refusal.FIELD_MISSING.unless(!text.isEmpty());
    return text;
  }

  public void reply() {
    reply(new TagWriter());
  }

  public void reply(TagWriter reply) {
    answer(reply.frame(verb));
  }

  public void answer(Frame frame) {
    if (answered) {
      throw new IllegalStateException(verb + " was answered twice");
    }
    answered = true;
    session.send(frame);
  }

  /** Names the fields that the console reads even from a refusal. */
  public void ifRefusedSay(Supplier<TagWriter> said) {
    refusalFields = said;
  }

  /** Goes on at this time of the scheduler, or at once if it has come. */
  public void at(long time, Runnable next) {
    session.proceedAt(time, next);
  }

  /**
   * Goes on once the console may chat again. Holding a session back needs no guessed error code.
   */
  public void atChatPace(Runnable next) {
    at(session.reserveChat(), next);
  }

  /** Goes on with the result of work on the store, unless the console has gone by then. */
  public <T> void withStore(Supplier<T> work, Consumer<T> next) {
    storeExecutor.run(
        work, session::isOpen, result -> session.proceed(() -> next.accept(result)), this::fail);
  }

  /** Like {@link #withStore}, for work that must be done even if the console goes. */
  public <T> void withStoreRegardless(Supplier<T> work, Consumer<T> next) {
    storeExecutor.run(
        work, () -> true, result -> session.proceed(() -> next.accept(result)), this::fail);
  }

  /** Goes on with the result of slow work, which is skipped if the console has gone. */
  public <T> void with(BlockingExecutor blocking, Supplier<T> work, Consumer<T> next) {
    blocking.run(
        () -> session.isOpen() ? Optional.of(work.get()) : Optional.<T>empty(),
        result -> session.proceed(() -> result.ifPresent(next)),
        this::fail);
  }

  boolean isAnswered() {
    return answered;
  }

  void refuse(Refusal refusal) {
    answer(refusalFields.get().frame(verb).withCode(refusal.code()));
  }

  private void fail(RuntimeException cause) {
    session.proceed(
        () -> {
          throw cause instanceof StoreException ? Refusal.STORE_FAILED.exception() : cause;
        });
  }
}
