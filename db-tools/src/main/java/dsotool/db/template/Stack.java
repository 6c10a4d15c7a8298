package dsotool.db.template;

/** Some copies of an item. */
public record Stack(Item item, int amount) {}
