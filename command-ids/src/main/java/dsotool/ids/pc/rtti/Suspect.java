package dsotool.ids.pc.rtti;

import java.util.ArrayList;
import java.util.List;

/** A function that is called soon after a name and the address of a global have been loaded. */
final class Suspect implements Comparable<Suspect> {
  /** A name, the object, and at least one of creator and parent. */
  private static final int ADDRESSES_OF_A_REGISTRATION = 3;

  private final long function;
  private final List<Long> sites = new ArrayList<>();
  private int mostAddresses;

  Suspect(long function) {
    this.function = function;
  }

  /** Notes a call, and how many addresses were loaded between the call before it and this one. */
  void add(long site, int addresses) {
    sites.add(site);
    mostAddresses = Math.max(mostAddresses, Math.min(addresses, ADDRESSES_OF_A_REGISTRATION + 1));
  }

  long function() {
    return function;
  }

  List<Long> sites() {
    return sites;
  }

  boolean isStrong() {
    return mostAddresses >= ADDRESSES_OF_A_REGISTRATION;
  }

  /** The likeliest first. */
  @Override
  public int compareTo(Suspect other) {
    return mostAddresses != other.mostAddresses
        ? other.mostAddresses - mostAddresses
        : other.sites.size() - sites.size();
  }
}
