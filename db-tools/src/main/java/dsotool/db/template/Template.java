package dsotool.db.template;

/** A row that has an Id. */
public interface Template {
  String id();
}
