package dsotool.bot.pc.model;

import static java.util.Objects.requireNonNull;

import dsotool.bot.Violation;
import dsotool.db.GameData;
import dsotool.db.map.GameMap;
import dsotool.db.map.Guid;
import dsotool.db.map.MapContents;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.account.ScheduledEvent;
import dsotool.protocol.pc.command.scene.DiscardProp;
import dsotool.protocol.pc.command.scene.PropInfo;
import dsotool.protocol.pc.command.scene.PropUpdate;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** A map's own objects as a client has them: its running events, and its props. */
public final class ClientScene {
  private final GameData data;
  private final MapContents contents;
  private final ActorTracker actors;
  private final Set<String> running = new HashSet<>();
  private final Map<Integer, PropInfo.Prop> props = new LinkedHashMap<>();
  private final Map<Integer, Integer> states = new HashMap<>();
  private GameMap present;

  ClientScene(GameData data, GameMap map, ActorTracker actors) {
    this.data = data;
    this.actors = actors;
    contents = data.maps().contents(map.info());
    present = map;
  }

  public GameMap present() {
    return present;
  }

  public List<PropInfo.Prop> props() {
    return List.copyOf(props.values());
  }

  public int stateOf(PropInfo.Prop prop) {
    return requireNonNull(states.get(prop.prop()));
  }

  void apply(Command command) {
    if (command instanceof EventUpdate update) {
      update.events().stream().filter(event -> event.term() == null).forEach(this::switchEvent);
    } else if (command instanceof PropInfo info) {
      info.props().forEach(this::learn);
    } else if (command instanceof PropUpdate update) {
      setState(known(update.prop()), update.state());
    } else if (command instanceof DiscardProp discard) {
      props.remove(known(discard.prop()));
    }
  }

  private void switchEvent(ScheduledEvent event) {
    Violation.unless(
        contents.events().contains(event.key()),
        () -> "the map does not know the event " + event.key());
    String name = event.key().toLowerCase(Locale.ROOT);
    if (event.running() ? running.add(name) : running.remove(name)) {
      present = contents.at(present.access(), present.info().level(), running);
    }
  }

  private void learn(PropInfo.Prop prop) {
    Guid guid = Guid.of(prop.guid().toByteArray());
    Violation.unless(
        data.maps().scripts().props().find(prop.template()).isPresent(),
        () -> "the prop " + prop.template() + " has no template");
    Violation.unless(
        guid.equals(Guid.NONE)
            || contents.props().stream().anyMatch(own -> own.object().guid().equals(guid)),
        () -> prop.template() + " has a Guid that the client's map lacks");
    Violation.unless(
        !actors.hasSlotOf(prop.prop()), () -> prop.template() + " shares a slot with an actor");
    props.put(prop.prop(), prop);
    setState(prop.prop(), prop.state());
  }

  private void setState(int prop, int state) {
    Violation.unless(
        state >= -1 && state <= PropUpdate.USED, () -> "a prop has the state " + state);
    states.put(prop, state);
  }

  private int known(int prop) {
    Violation.unless(
        props.containsKey(prop), () -> String.format("the prop 0x%X is unknown", prop));
    return prop;
  }
}
