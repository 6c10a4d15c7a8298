/* global byId, loadRows, loadReport, MessageList, Detail, Timeline, Plot, showHeader, showTables */

/** Ties the parts of the page together. */
class Workbench {
  search = /** @type {HTMLInputElement} */ (byId("search"));
  connection = /** @type {HTMLSelectElement} */ (byId("connection"));
  direction = /** @type {HTMLSelectElement} */ (byId("direction"));
  transport = /** @type {HTMLInputElement} */ (byId("transport"));

  /**
   * @param {CaptureReport} report
   * @param {Row[]} rows
   */
  constructor(report, rows) {
    this.rows = rows;
    const connections = report.tables.find((table) => table.key === "connections")?.rows ?? [];
    const labels = new Map(connections.map(([number, tier]) => [Number(number), `#${number} ${tier}`]));
    labels.forEach((label, number) => this.connection.add(new Option(label, String(number))));
    showHeader(report, rows.length, (finding) => this.jumpToFinding(finding));
    showTables(report.tables);
    const detail = new Detail();
    this.timeline = new Timeline(rows, labels, (row) => this.jumpTo(row));
    this.plot = new Plot(rows, labels, (row) => this.jumpTo(row));
    this.list = new MessageList(labels, (row) => {
      this.timeline.highlight(row.connection);
      detail.show(row);
    });
    byId("filters").addEventListener("input", () => this.filter());
    for (const tab of byId("tabs").querySelectorAll("button")) {
      tab.addEventListener("click", () => this.openPanel(tab.dataset.panel));
    }
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => {
      this.timeline.draw();
      this.plot.draw();
    });
    this.transport.checked = !rows.some((row) => row.isGame);
    this.openPanel("messages");
    this.filter();
    if (this.list.rows.length > 0) {
      this.list.choose(this.list.rows[0]);
    }
  }

  /** @param {string | undefined} name */
  openPanel(name) {
    for (const tab of byId("tabs").querySelectorAll("button")) {
      tab.ariaSelected = String(tab.dataset.panel === name);
      byId(tab.dataset.panel ?? "").hidden = tab.dataset.panel !== name;
    }
    byId("filters").style.visibility = name === "messages" ? "" : "hidden";
  }

  filter() {
    const words = this.search.value.toLowerCase().split(/\s+/).filter(Boolean);
    const tests = words.map((word) => (/^-\D/.test(word) ? { text: word.slice(1), wanted: false } : { text: word, wanted: true }));
    const connection = Number(this.connection.value);
    const direction = this.direction.value;
    const withTransport = this.transport.checked;
    const rows = this.rows.filter(
      (row) =>
        (withTransport || row.isGame) &&
        (connection === 0 || row.connection === connection) &&
        (direction === "" || row.fromServer === (direction === "server")) &&
        tests.every(({ text, wanted }) => row.searchText.includes(text) === wanted),
    );
    byId("count").textContent = `${rows.length.toLocaleString("en")} of ${this.rows.length.toLocaleString("en")}`;
    this.list.show(rows);
  }

  /** @param {Row} row */
  jumpTo(row) {
    this.search.value = "";
    this.direction.value = "";
    this.connection.value = String(row.connection);
    this.transport.checked ||= !row.isGame;
    this.openPanel("messages");
    this.filter();
    this.list.choose(row);
  }

  /** @param {Finding} finding */
  jumpToFinding({ connection, frame }) {
    const own = this.rows.filter((row) => row.connection === connection);
    const row = own.find((each) => each.frame >= frame && each.isGame) ?? own.at(-1);
    if (row) {
      this.jumpTo(row);
    }
  }
}

Promise.all([loadReport(), loadRows()]).then(
  ([report, rows]) => new Workbench(report, rows),
  (error) => {
    byId("title").textContent = `This page is damaged, or the browser is too old for it (${error}).`;
  },
);
