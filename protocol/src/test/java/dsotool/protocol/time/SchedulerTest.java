package dsotool.protocol.time;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class SchedulerTest {
  private static final int ALARMS = 20;
  private static final int CANCEL = 9;

  @Property(seed = "1", tries = 200)
  void alarmsRingByDeadlineAndThenInTheOrderOfTheirLastSetting(
      @ForAll List<@IntRange(max = ALARMS * 10 - 1) Integer> settings) {
    Scheduler scheduler = new Scheduler();
    List<Integer> rung = new ArrayList<>();
    List<Scheduler.Alarm> alarms =
        IntStream.range(0, ALARMS).mapToObj(n -> scheduler.alarm(() -> rung.add(n))).toList();
    Map<Integer, Integer> model = new LinkedHashMap<>();
    for (int setting : settings) {
      int alarm = setting / 10;
      int time = setting % 10;
      model.remove(alarm);
      if (time == CANCEL) {
        alarms.get(alarm).cancel();
      } else {
        alarms.get(alarm).setAt(time);
        model.put(alarm, time);
      }
    }
    scheduler.advanceTo(CANCEL);

    assertThat(scheduler.runDue()).isEqualTo(Scheduler.NEVER);
    assertThat(rung)
        .isEqualTo(model.keySet().stream().sorted(Comparator.comparing(model::get)).toList());
  }
}
