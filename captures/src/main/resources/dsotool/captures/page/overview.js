/* global byId, make */
/* exported showHeader, showTables */

/**
 * @param {CaptureReport} report
 * @param {number} listed how many messages the page holds
 * @param {(finding: Finding) => void} onFinding
 */
function showHeader(report, listed, onFinding) {
  document.title = `${report.title} - dso-tool`;
  byId("title").textContent = report.title;
  byId("totals").textContent = [
    `${report.messages.toLocaleString("en")} messages${listed < report.messages ? `, the first ${listed.toLocaleString("en")} listed` : ""}`,
    `${report.payloads.toLocaleString("en")} payloads`,
    report.findingCount === 0 ? "no silent failure found" : `findings: ${report.findingCount}`,
  ].join(" \u00B7 ");
  const origin = byId("origin");
  origin.textContent = report.verdict;
  origin.title = report.reasons.join("\n");
  origin.classList.toggle("emulated", report.emulated);
  for (const finding of report.findings) {
    const place = finding.connection === 0 ? "trace" : `#${finding.connection}, frame ${finding.frame}`;
    const button = make("button", "", make("b", "", `${place}: `), finding.text);
    button.addEventListener("click", () => onFinding(finding));
    byId("findings").append(make("li", "", button));
  }
}

/**
 * @param {Table[]} tables
 * @param {(table: Table, index: number) => void} onRow
 */
function showTables(tables, onRow) {
  const filled = tables.filter((table) => table.rows.length > 0);
  byId("overview").replaceChildren(...filled.map((table) => cardOf(table, (index) => onRow(table, index))));
}

/**
 * @param {Table} table
 * @param {(index: number) => void} onRow
 */
function cardOf({ title, headings, rows }, onRow) {
  const classes = headings.map((_, column) => (rows.some((row) => typeof row[column] === "number") ? "number" : ""));
  const grid = make("table", "", make("tr", "", ...headings.map((text, column) => make("th", classes[column], text))));
  rows.forEach((row, index) => {
    const line = make("tr", "link", ...row.map((cell, column) => make("td", classes[column], String(cell ?? "-"))));
    line.tabIndex = 0;
    // A drag that selects a cell's text ends in a click too.
    line.addEventListener("click", () => {
      const selection = getSelection();
      if (selection?.type !== "Range" || !line.contains(selection.anchorNode)) {
        onRow(index);
      }
    });
    line.addEventListener("keydown", (event) => event.key === "Enter" && onRow(index));
    grid.append(line);
  });
  return make("div", "card", make("h2", "", title, make("small", "", String(rows.length))), make("div", "", grid));
}
