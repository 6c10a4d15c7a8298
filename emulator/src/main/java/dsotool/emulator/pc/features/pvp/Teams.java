package dsotool.emulator.pc.features.pvp;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Makes two teams of one size from those who wait, and keeps each party together. */
public record Teams(List<Integer> blue, List<Integer> red) {
  /** The parties come in the order of their waiting. Those that fit nowhere are passed over. */
  public static Optional<Teams> of(List<List<Integer>> parties, int size) {
    // In that order, single players could leave neither team room for a party behind them.
    List<List<Integer>> largestFirst =
        parties.stream().sorted(Comparator.comparingInt(party -> -party.size())).toList();
    return fill(parties, size).or(() -> fill(largestFirst, size));
  }

  private static Optional<Teams> fill(List<List<Integer>> parties, int size) {
    Teams teams = new Teams(new ArrayList<>(), new ArrayList<>());
    for (List<Integer> party : parties) {
      Stream.of(teams.blue, teams.red)
          .filter(team -> team.size() + party.size() <= size)
          .findFirst()
          .ifPresent(team -> team.addAll(party));
    }
    return Optional.of(teams)
        .filter(unused -> teams.blue.size() == size && teams.red.size() == size);
  }
}
