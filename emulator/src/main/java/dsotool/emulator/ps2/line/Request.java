package dsotool.emulator.ps2.line;

import dsotool.emulator.host.Clerk;
import dsotool.emulator.host.Errands;
import dsotool.emulator.store.StoreException;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagFields;
import dsotool.protocol.ps2.TagWriter;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** One request, which gets exactly one answer. It may wait for a time or a worker on the way. */
public final class Request {
  private final Line line;
  private final Clerk clerk;
  private final String verb;
  private final TagFields fields;
  private Supplier<TagWriter> refusalFields = TagWriter::new;
  private boolean answered;

  Request(Line line, Clerk clerk, Frame frame) {
    this.line = line;
    this.clerk = clerk;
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
    line.send(frame);
  }

  /** Names the fields that the console reads even from a refusal. */
  public void ifRefusedSay(Supplier<TagWriter> said) {
    refusalFields = said;
  }

  /** Goes on at this time of the agenda, or at once if it has come. */
  public void at(long time, Runnable next) {
    line.proceedAt(time, next);
  }

  /** Goes on once the console may chat again. Holding a line back needs no guessed error code. */
  public void atChatPace(Runnable next) {
    at(line.reserveChat(), next);
  }

  /** Goes on with the result of work on the store, unless the console has gone by then. */
  public <T> void withStore(Supplier<T> work, Consumer<T> next) {
    clerk.run(work, line::isOpen, result -> line.proceed(() -> next.accept(result)), this::fail);
  }

  /** Like {@link #withStore}, for work that must be done even if the console goes. */
  public <T> void withStoreRegardless(Supplier<T> work, Consumer<T> next) {
    clerk.run(work, () -> true, result -> line.proceed(() -> next.accept(result)), this::fail);
  }

  /** Goes on with the result of slow work, which is skipped if the console has gone. */
  public <T> void with(Errands errands, Supplier<T> work, Consumer<T> next) {
    errands.run(
        () -> line.isOpen() ? Optional.of(work.get()) : Optional.<T>empty(),
        result -> line.proceed(() -> result.ifPresent(next)),
        this::fail);
  }

  boolean isAnswered() {
    return answered;
  }

  void refuse(Refusal refusal) {
    answer(refusalFields.get().frame(verb).withCode(refusal.code()));
  }

  private void fail(RuntimeException cause) {
    line.proceed(
        () -> {
          throw cause instanceof StoreException ? Refusal.STORE_FAILED.exception() : cause;
        });
  }
}
