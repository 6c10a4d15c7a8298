package dsotool.protocol.pc.layout;

import java.util.List;

/**
 * {@code Name = fields}.
 *
 * @param comment the comment lines right above it
 */
record RecordDefinition(String name, List<Member> members, List<String> comment, Place place) {}
