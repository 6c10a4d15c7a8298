package dsotool.emulator.pc.features.guilds;

import dsotool.db.template.PlayerClass;
import dsotool.db.template.Price;
import dsotool.emulator.pc.saved.CharacterPart;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.key.Key;
import dsotool.emulator.store.Names;
import dsotool.emulator.store.Sql;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Founding and renaming, which cost money. The name is first claimed in the store, and the save
 * that holds the payment then carries the claim out. So a crash keeps both or neither.
 */
public record GuildNames(Caller caller) {
  public enum Refusal {
    HAS_A_GUILD,
    TOO_POOR,
    TAKEN,
    NOT_ALLOWED,
    UNCHANGED
  }

  /** When the last fee of this stay was paid. A change of it makes the save carry the claim out. */
  private record Paid(int count, Instant at) {}

  private static final Key<Paid> PAID = new Key<>("guild fees");
  private static final Paid UNPAID = new Paid(0, Instant.EPOCH);

  static final CharacterPart<?> PART =
      new CharacterPart<Paid>() {
        @Override
        public Key<Paid> key() {
          return PAID;
        }

        @Override
        public Paid initial(Identity character, PlayerClass playerClass, Instant now) {
          return UNPAID;
        }

        @Override
        public Paid load(Sql sql, int characterId) {
          return UNPAID;
        }

        @Override
        public void save(Sql sql, int characterId, Paid paid) throws SQLException {
          new GuildNames(new Caller(sql, characterId, paid.at)).carryOut();
        }
      };

  static void buy(
      Player player, String name, boolean founds, Price price, Consumer<Refusal> refuse) {
    SharedStore store = SharedStore.of(player);
    store.write(
        caller -> new GuildNames(caller).claim(name, founds),
        refusal ->
            refusal.ifPresentOrElse(
                refuse,
                () ->
                    player
                        .wallet()
                        .buy(
                            price,
                            pay -> {
                              pay.run();
                              player.set(
                                  PAID,
                                  new Paid(
                                      player.get(PAID).count + 1,
                                      player.map().context().calendar().instant()));
                            },
                            () -> {
                              store.change(caller -> new GuildNames(caller).dropClaim());
                              refuse.accept(Refusal.TOO_POOR);
                            })));
  }

  public Optional<Refusal> claim(String name, boolean founds) throws SQLException {
    Guilds guilds = new Guilds(caller);
    Optional<Guild> own = guilds.own();
    if (founds && own.isPresent()) {
      return Optional.of(Refusal.HAS_A_GUILD);
    }
    if (!Caller.isFitName(name)
        || guilds.hasClaim(caller.id())
        || (!founds && own.filter(guild -> guild.leader() == caller.id()).isEmpty())) {
      return Optional.of(Refusal.NOT_ALLOWED);
    }
    if (own.filter(guild -> guild.name().equals(name)).isPresent()) {
      return Optional.of(Refusal.UNCHANGED);
    }
    // A claim whose maker has no lease can never be paid.
    caller
        .sql()
        .update(
            "DELETE FROM pc_guild_claim WHERE character_id IN (SELECT id FROM pc_character WHERE id"
                + " = character_id AND leased_to IS NULL)");
    int claimed =
        caller
            .sql()
            .update(
                """
                INSERT OR IGNORE INTO pc_guild_claim SELECT id, realm, ?2, ?3 FROM pc_character own WHERE id = ?1
                AND NOT EXISTS (SELECT 1 FROM pc_guild WHERE realm = own.realm AND name_key = ?3 AND id <> ?4)
                """,
                caller.id(),
                name,
                Names.appearance(name),
                own.map(Guild::id).orElse(0));
    return claimed > 0 ? Optional.empty() : Optional.of(Refusal.TAKEN);
  }

  public void carryOut() throws SQLException {
    Sql sql = caller.sql();
    if (!new Guilds(caller).hasClaim(caller.id())) {
      return;
    }
    int guild = Circle.GUILD.of(sql, caller.id());
    if (guild == 0) {
      caller.tell(caller.id(), News.Kind.GUILD_FOUNDED);
      new Guilds(caller)
          .join(
              sql.number(
                  "INSERT INTO pc_guild (realm, name, name_key) SELECT realm, name, name_key FROM"
                      + " pc_guild_claim WHERE character_id = ? RETURNING id",
                  caller.id()),
              Guild.LEADER);
    } else {
      caller.tell(caller.id(), News.Kind.GUILD_RENAMED);
      sql.update(
          "UPDATE pc_guild SET (name, name_key) = (SELECT name, name_key FROM pc_guild_claim WHERE"
              + " character_id = ?) WHERE id = ?",
          caller.id(),
          guild);
      Circle.GUILD.update(caller, guild);
    }
    dropClaim();
  }

  private void dropClaim() throws SQLException {
    caller.sql().update("DELETE FROM pc_guild_claim WHERE character_id = ?", caller.id());
  }
}
