package dsotool.db.template;

import java.util.List;

/** What the database says is for sale. */
public final class Market {
  private final Catalog<Vendor> vendors;
  private final Catalog<Ware> wares;
  private final List<String> currencies;
  private final List<Ware> actionBars;

  public Market(List<Vendor> vendors, Catalog<Ware> wares) {
    this.vendors = new Catalog<>(vendors);
    this.wares = wares;
    currencies =
        vendors.stream().map(Vendor::currency).filter(id -> !id.isEmpty()).distinct().toList();
    actionBars =
        wares.all().stream().filter(ware -> ware.isActionBar() && ware.hasPrice()).toList();
  }

  public Catalog<Vendor> vendors() {
    return vendors;
  }

  public Catalog<Ware> wares() {
    return wares;
  }

  /** The Ids of the shops' own currencies. */
  public List<String> currencies() {
    return currencies;
  }

  /** Each of these adds one. */
  public List<Ware> actionBars() {
    return actionBars;
  }
}
