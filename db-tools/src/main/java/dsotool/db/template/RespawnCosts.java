package dsotool.db.template;

/** What a respawn costs, in andermant. */
public record RespawnCosts(int atEntry, int onSpot) {}
