/* global byId, make, loadDetail */
/* exported Detail */

const BYTES_PER_LINE = 16;
/** A message can be a megabyte long, so only the lines around the chosen field are drawn. */
const HEX_LINES = 48;
const MAX_BYTES_AS_BITS = 6;
const MAX_OPEN_CHILDREN = 6;

/** One message's field tree, and its hex with the chosen field's bits marked. */
class Detail {
  hex = "";
  /** @type {Field[]} */
  fields = [];
  /** @type {Field[]} */
  secrets = [];
  /** @type {Map<Field, HTMLElement>} */
  lines = new Map();
  /** @type {Row | undefined} */
  row;

  /** @param {Row} row */
  async show(row) {
    this.row = row;
    const { hex, fields } = await loadDetail(row);
    if (this.row !== row) {
      return;
    }
    this.hex = hex;
    this.fields = fields;
    this.secrets = secretsIn(fields);
    this.lines.clear();
    const note = `frame ${row.frame}, ${row.bits} bits${row.complete ? "" : ", not all decoded"}`;
    byId("detail-title").replaceChildren(row.name, make("small", "", note));
    byId("tree").replaceChildren(...fields.map((field) => this.node(field)));
    this.choose(fields[0]);
  }

  /**
   * A branch is built when it is first opened.
   * @param {Field} field
   * @returns {HTMLElement}
   */
  node(field) {
    const [name, offset, width, value, , children] = field;
    const line = make(
      children.length > 0 ? "summary" : "div",
      "field",
      make("span", "name", name),
      make("span", "value", value),
      make("span", "place", width > 0 ? `bit ${offset} +${width}` : ""),
    );
    line.addEventListener("click", () => this.choose(field));
    this.lines.set(field, line);
    if (children.length === 0) {
      return line;
    }
    const branch = make("details", "", line);
    branch.addEventListener("toggle", () => this.open(field, branch), { once: true });
    if (children.length <= MAX_OPEN_CHILDREN || name === "tags") {
      this.open(field, branch);
    }
    return branch;
  }

  /**
   * @param {Field} field
   * @param {HTMLDetailsElement} branch
   */
  open(field, branch) {
    branch.open = true;
    if (branch.childElementCount === 1) {
      const inside = branch.appendChild(make("div", ""));
      field[5].forEach((child) => inside.append(this.node(child)));
    }
  }

  /** @param {Field} field */
  choose(field) {
    const [, offset, width] = field;
    this.lines.forEach((line, each) => line.classList.toggle("chosen", each === field));
    this.drawHex(offset, offset + width);
    this.drawBits(offset, offset + width);
  }

  /**
   * Opens the tree down to the field that holds a bit.
   * @param {number} bit
   */
  chooseAt(bit) {
    const holds = (/** @type {Field} */ [, offset, width]) => offset <= bit && bit < offset + width;
    let field = this.fields.find(holds);
    for (let inner = field?.[5].find(holds); field && inner; inner = field[5].find(holds)) {
      this.open(field, /** @type {HTMLDetailsElement} */ (this.lines.get(field)?.parentElement));
      field = inner;
    }
    if (field) {
      this.choose(field);
      this.lines.get(field)?.scrollIntoView({ block: "nearest" });
    }
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  drawHex(start, end) {
    const size = this.hex.length / 2;
    const first = Math.max(0, Math.floor(start / 8 / BYTES_PER_LINE) - HEX_LINES / 4) * BYTES_PER_LINE;
    const lines = [];
    for (let at = first; at < size && lines.length < HEX_LINES; at += BYTES_PER_LINE) {
      const count = Math.min(BYTES_PER_LINE, size - at);
      const cells = Array.from({ length: count }, (_, i) => this.cell(at + i, start, end));
      lines.push(make("div", "", at.toString(16).padStart(4, "0"), ...cells));
    }
    const view = byId("hex");
    view.replaceChildren(...lines);
    const marked = /** @type {HTMLElement | null} */ (view.querySelector(".marked"));
    view.scrollTop = (marked?.offsetTop ?? 0) - view.clientHeight / 2;
  }

  /**
   * A byte that a field shares with its neighbour is marked for just its share.
   * @param {number} index
   * @param {number} start
   * @param {number} end
   */
  cell(index, start, end) {
    const bit = index * 8;
    const cell = make("span", "byte", this.isSecret(bit, bit + 8) ? "**" : this.hex.slice(index * 2, index * 2 + 2));
    const [, lastOffset, lastWidth] = this.fields[this.fields.length - 1];
    cell.classList.toggle("outside", bit + 8 <= this.fields[0][1] || bit >= lastOffset + lastWidth);
    if (start < end && start < bit + 8 && end > bit) {
      cell.classList.add("marked");
      cell.style.setProperty("--from", `${(Math.max(start - bit, 0) / 8) * 100}%`);
      cell.style.setProperty("--to", `${(Math.min(end - bit, 8) / 8) * 100}%`);
    }
    cell.addEventListener("click", () => this.chooseAt(bit + 4));
    return cell;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  drawBits(start, end) {
    const first = start - (start % 8);
    const last = Math.min(Math.ceil(end / 8) * 8, first + MAX_BYTES_AS_BITS * 8);
    const text = (/** @type {number} */ from, /** @type {number} */ to) => {
      let digits = "";
      for (let bit = from; bit < to; bit++) {
        const digit = (parseInt(this.hex[bit >> 2], 16) >> (3 - (bit & 3))) & 1;
        digits += (bit % 8 === 0 && bit > first ? " " : "") + (this.isSecret(bit, bit + 1) ? "*" : digit);
      }
      return digits;
    };
    const marked = make("mark", "", text(start, Math.min(end, last)));
    byId("bits").replaceChildren(text(first, start), marked, end > last ? " ..." : text(end, last));
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  isSecret(start, end) {
    return this.secrets.some(([, offset, width]) => offset < end && offset + width > start);
  }
}

/**
 * @param {Field[]} fields
 * @returns {Field[]}
 */
function secretsIn(fields) {
  return fields.flatMap((field) => (field[4] ? [field] : secretsIn(field[5])));
}
