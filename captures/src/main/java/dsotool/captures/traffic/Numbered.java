package dsotool.captures.traffic;

import dsotool.captures.Payload;

/**
 * A payload and its place in a file.
 *
 * @param frame as the file numbers it; in a pcap, Wireshark's packet number
 */
public record Numbered(long frame, Payload payload) {}
