package dsotool.instrument.record;

import java.util.Optional;

/**
 * How far a {@link TracePlan} was carried out.
 *
 * @param hooked how many of the commands' functions were hooked
 * @param refused how many of them Frida would not hook
 */
public record TraceStatus(String executable, State state, int hooked, int refused) {

  /** From worst to best, since one process of several is enough. */
  public enum State {
    NOT_LOADED,
    OTHER_BUILD,
    READS_REFUSED,
    TRACING
  }

  Optional<String> problem() {
    return Optional.ofNullable(
            switch (state) {
              case NOT_LOADED ->
                  "no 64-bit process loaded "
                      + executable
                      + ". Give the client's own file as --trace=EXE.";
              case OTHER_BUILD ->
                  "the "
                      + executable
                      + " that is running is another build than the file that was read. Give its"
                      + " own file as --trace=EXE.";
              case READS_REFUSED ->
                  "Frida would not hook the functions with which "
                      + executable
                      + " reads. Record without --trace.";
              case TRACING -> null;
            })
        .map(cause -> "nothing was traced, as " + cause);
  }

  Optional<String> doubt() {
    return refused == 0
        ? Optional.empty()
        : Optional.of(
            "Frida would not hook %d of the %d functions that read commands, so the trace lacks their calls. Such a function is usually only a jump or a return."
                .formatted(refused, hooked + refused));
  }
}
