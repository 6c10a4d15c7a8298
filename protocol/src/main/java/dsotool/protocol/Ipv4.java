package dsotool.protocol;

/** What the lobby needs to know of a bare address. */
public final class Ipv4 {
  private Ipv4() {}

  public static String dotted(int ip) {
    return new Address(ip, 0).host();
  }

  public static boolean isLoopback(int ip) {
    return new Address(ip, 0).isLoopback();
  }

  /** Whether it belongs to a home or office network: RFC 1918, or link-local. */
  public static boolean isPrivate(int ip) {
    return ip >>> 24 == 10 || ip >>> 20 == 0xAC1 || ip >>> 16 == 0xC0A8 || ip >>> 16 == 0xA9FE;
  }
}
