/* global byId, loadRows, loadReport, Address, Search, MessageList, Detail, Timeline, Plot, showHeader, showTables */

const PANELS = ["messages", "map", "overview"];

/** Ties the parts of the page together, and keeps them in step with the address. */
class Workbench {
  search = /** @type {HTMLInputElement} */ (byId("search"));
  connection = /** @type {HTMLSelectElement} */ (byId("connection"));
  direction = /** @type {HTMLSelectElement} */ (byId("direction"));
  transport = /** @type {HTMLInputElement} */ (byId("transport"));
  address = new Address(() => this.restore());
  panel = PANELS[0];

  /**
   * @param {CaptureReport} report
   * @param {Row[]} rows
   */
  constructor(report, rows) {
    this.rows = rows;
    this.isCut = rows.length < report.messages;
    this.onlyTransport = !rows.some((row) => row.isGame);
    this.matcher = new Search(report.commands, rows);
    const connections = report.tables.find((table) => table.key === "connections")?.rows ?? [];
    const labels = new Map(connections.map(([number, tier]) => [Number(number), `#${number} ${tier}`]));
    labels.forEach((label, number) => this.connection.add(new Option(label, String(number))));
    showHeader(report, rows.length, (finding) => this.jumpTo(this.rowOfFinding(finding)));
    showTables(report.tables, (table, index) => this.jumpTo(this.rowOfTable(table, index)));
    const amend = () => this.address.replace(this.place());
    this.detail = new Detail(amend, (number, path) => {
      this.choose(rows[number], path);
      amend();
    });
    this.timeline = new Timeline(rows, labels, report.connections, (row) => this.jumpTo(row));
    this.plot = new Plot(rows, labels, report.grounds, (row) => this.jumpTo(row), amend);
    this.list = new MessageList(labels, (row, byKey) => {
      this.choose(row, []);
      this.address.push(this.place(), byKey ? "stepping" : "");
    });
    byId("filters").addEventListener("input", (event) => {
      this.filter();
      this.address.push(this.place(), event.target === this.search ? "typing" : "");
    });
    for (const tab of byId("tabs").querySelectorAll("button")) {
      tab.addEventListener("click", () => {
        this.openPanel(tab.dataset.panel);
        if (this.panel === "messages" && this.list.chosen) {
          // What was chosen while the panel was hidden could not be scrolled to.
          this.choose(this.list.chosen, this.detail.path);
        }
        this.address.push(this.place());
      });
    }
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.timeline.draw();
      this.plot.draw();
    });
    this.restore();
  }

  /** What the address is to hold. A default is left empty. */
  place() {
    return {
      tab: this.panel === PANELS[0] ? "" : this.panel,
      search: this.search.value,
      connection: this.connection.value === "0" ? "" : this.connection.value,
      from: this.direction.value,
      transport: this.transport.checked === this.onlyTransport ? "" : String(this.transport.checked),
      message: this.list.chosen ? String(this.list.chosen.number + 1) : "",
      field: this.detail.path.join("."),
      ...this.plot.save(),
    };
  }

  /** Sets everything from the address. What it lacks, or names wrongly, gets its default. */
  restore() {
    const place = this.address.read();
    this.search.value = place.get("search") ?? "";
    setChoice(this.connection, place.get("connection"));
    setChoice(this.direction, place.get("from"));
    this.transport.checked = place.has("transport") ? place.get("transport") === "true" : this.onlyTransport;
    this.openPanel(place.get("tab"));
    this.plot.restore(place);
    this.filter();
    const row = this.rows[Number(place.get("message")) - 1] ?? this.list.rows[0];
    if (row) {
      this.choose(row, place.get("field")?.match(/\d+/g)?.map(Number) ?? []);
    }
  }

  /** @param {string | null | undefined} name */
  openPanel(name) {
    this.panel = PANELS.find((panel) => panel === name) ?? PANELS[0];
    for (const tab of byId("tabs").querySelectorAll("button")) {
      tab.ariaSelected = String(tab.dataset.panel === this.panel);
      byId(tab.dataset.panel ?? "").hidden = tab.dataset.panel !== this.panel;
    }
    byId("filters").hidden = this.panel !== "messages";
    byId("notice").textContent = "";
  }

  filter() {
    const matches = this.matcher.compile(this.search.value);
    const connection = Number(this.connection.value);
    const direction = this.direction.value;
    const withTransport = this.transport.checked;
    const rows = this.rows.filter(
      (row) =>
        (withTransport || row.isGame) &&
        (connection === 0 || row.connection === connection) &&
        (direction === "" || row.fromServer === (direction === "server")) &&
        matches(row),
    );
    byId("count").textContent = `${rows.length.toLocaleString("en")} of ${this.rows.length.toLocaleString("en")}`;
    this.list.show(rows);
  }

  /**
   * @param {Row} row
   * @param {number[]} field its path in the tree
   */
  choose(row, field) {
    this.list.choose(row);
    this.timeline.highlight(row.connection);
    this.detail.show(row, field);
  }

  /** @param {Row | undefined} row */
  jumpTo(row) {
    if (!row) {
      byId("notice").textContent = this.isCut ? "That message comes after the last one that this page lists." : "That connection has no message.";
      return;
    }
    this.search.value = "";
    this.direction.value = "";
    setChoice(this.connection, String(row.connection));
    this.transport.checked ||= !row.isGame;
    this.openPanel("messages");
    this.filter();
    this.choose(row, []);
    this.address.push(this.place());
    byId("list").scrollIntoView({ block: "nearest" });
  }

  /**
   * A hole has no message of its own. It leads to the one behind it, or else to the last before it.
   * @param {Finding} finding
   */
  rowOfFinding({ connection, frame, message, fromServer }) {
    const both = this.rows.filter((row) => row.connection === connection);
    const own = both.filter((row) => row.fromServer === fromServer);
    const behind = own.find((row) => row.number >= message && (row.isGame || row.frame === frame));
    return behind ?? (this.isCut && message >= this.rows.length ? undefined : (own.at(-1) ?? both.at(-1)));
  }

  /**
   * @param {Table} table
   * @param {number} index of a row of that table
   * @returns {Row | undefined}
   */
  rowOfTable(table, index) {
    if (table.key !== "connections") {
      return this.rows[table.messages[index]];
    }
    const own = this.rows.filter((row) => row.connection === table.rows[index][0]);
    return own.find((row) => row.isGame) ?? own[0];
  }
}

/**
 * @param {HTMLSelectElement} select
 * @param {string | null} value the first option stands in for one that is not there
 */
function setChoice(select, value) {
  select.selectedIndex = Math.max(0, [...select.options].findIndex((option) => option.value === value));
}

Promise.all([loadReport(), loadRows()]).then(
  ([report, rows]) => new Workbench(report, rows),
  (error) => {
    byId("title").textContent = `This page is damaged, or the browser is too old for it (${error}).`;
  },
);
