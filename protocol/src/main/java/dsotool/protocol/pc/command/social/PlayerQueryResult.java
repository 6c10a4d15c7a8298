package dsotool.protocol.pc.command.social;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U32;
import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.value.GameTypes;
import dsotool.protocol.wire.Layout;
import java.util.List;

/** The players whom a search has found. */
public record PlayerQueryResult(int context, List<Person> people) implements Command {
  public static final Layout<PlayerQueryResult> LAYOUT =
      f ->
          new PlayerQueryResult(
              f.field("context", GameTypes.CHARACTER_ID, PlayerQueryResult::context),
              f.field("people", Person.LAYOUT.list(), PlayerQueryResult::people));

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
      int colour) {
    static final Layout<Person> LAYOUT =
        f ->
            new Person(
                f.field("unkA", U32, Person::unkA),
                f.field("unkB", U32, Person::unkB),
                f.field("character", GameTypes.CHARACTER_ID, Person::character),
                f.field("entity", GameTypes.ACTOR, Person::entity),
                f.field("name", GameTypes.PERSONAL_TEXT, Person::name),
                f.field("place", GameTypes.PERSONAL_TEXT, Person::place),
                f.field("characterClass", U8, Person::characterClass),
                f.field("level", U16, Person::level),
                f.field("unkC", U16, Person::unkC),
                f.field("unkD", U32, Person::unkD),
                f.field("unkE", U16, Person::unkE),
                f.field("online", BIT.times(3), Person::online),
                f.field("role", U8, Person::role),
                f.field("seen", STR, Person::seen),
                f.field("relation", U8, Person::relation),
                f.field("note", GameTypes.PERSONAL_TEXT, Person::note),
                f.field("colour", U32, Person::colour));
  }
}
