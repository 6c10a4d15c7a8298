package dsotool.emulator.pc.features.groups;

import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.combat.Resurrect;
import dsotool.protocol.pc.command.group.QuickResurrectGroupMember;

/** Passes an offer to revive, and its answer, between two members of a group. */
final class RevivingHandler {
  private RevivingHandler() {}

  static void quickly(PlayerClient client, QuickResurrectGroupMember request) {
    Reviving.member(client.player(), request.target())
        .ifPresent(dead -> Reviving.revive(client.player(), dead));
  }

  static void handle(PlayerClient client, Resurrect request) {
    Player sender = client.player();
    int state = request.state();
    boolean answers = state == Resurrect.ACCEPT || state == Resurrect.DECLINE;
    Player other =
        Reviving.member(sender, answers ? request.originator() : request.target()).orElse(null);
    if (other == null) {
      return;
    }
    Player reviver = answers ? other : sender;
    Player dead = answers ? sender : other;
    boolean counts =
        state == Resurrect.REQUEST
            ? Reviving.offer(reviver, dead)
            : (answers || state == Resurrect.CANCEL) && Reviving.takeOffer(reviver, dead);
    PlayerClient receiver = PlayerClient.of(other);
    if (counts && receiver != null && receiver.knows(sender)) {
      receiver.sendAbout(sender.id(), new Resurrect(dead.id(), reviver.id(), state));
    }
    if (counts && state == Resurrect.ACCEPT) {
      Reviving.revive(reviver, dead);
    }
  }
}
