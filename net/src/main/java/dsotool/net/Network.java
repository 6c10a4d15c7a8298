package dsotool.net;

import java.time.Duration;
import java.time.InstantSource;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;

/** Where servers and bots run. The same wiring runs on real sockets and in a simulation. */
public interface Network extends AutoCloseable {
  /** A thread for state machines, which must never block. */
  Loop newLoop(String name);

  /** A thread for work that blocks, done in the order given. */
  Executor newWorker(String name);

  /** The calendar time. */
  InstantSource calendar();

  /** The IPv4 address that a name has now. This blocks. */
  OptionalInt resolve(String host);

  /** This blocks. */
  Subnets subnets();

  /** Lets everything run until the condition holds; false if it did not in time. */
  boolean runUntil(BooleanSupplier condition, Duration patience);

  /** Closes every socket and ends every thread, once the workers have done what they were given. */
  @Override
  void close();
}
