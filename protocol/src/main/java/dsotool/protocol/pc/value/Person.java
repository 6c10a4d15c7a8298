package dsotool.protocol.pc.value;

import java.util.List;

/**
 * A player in a list. The entity is 0 unless that player shares the receiver's map. The place is a
 * map, or in a search a guild. The role is 0 for a group's leader, 1 for a member and otherwise
 * 255.
 */
public record Person(
    int unkA,
    int unkB,
    int character,
    int entity,
    String name,
    String place,
    int characterClass,
    int level,
    int unkC,
    int unkD,
    int unkE,
    List<Boolean> online,
    int role,
    String seen,
    int relation,
    String note,
    int colour) {}
