/* global byId, make, loadDetail, HexView */
/* exported Detail */

/**
 * A field's place in a message: its command, and its place among its siblings at each depth.
 * @typedef {{part: number, path: number[], field: Field}} Leaf
 */

const MAX_OPEN_CHILDREN = 6;

/** One message's field tree, tied to its hex. */
class Detail {
  card = byId("detail");
  hex = new HexView((bit) => this.chooseAt(bit));
  /** @type {Field[][]} the fields of each command in the message */
  parts = [];
  /** @type {Map<Field, HTMLElement>} */
  lines = new Map();
  /** @type {Row | undefined} the row that was last asked for */
  row;
  /** @type {Row | undefined} the row that is on the screen */
  shown;
  /** @type {number[]} of the chosen field */
  path = [];
  /** @type {{bit: number, leaves: Leaf[], at: number} | undefined} the last click in the hex */
  clicked;

  /**
   * @param {() => void} onField is called when the reader chooses a field
   * @param {(row: number, path: number[]) => void} onOtherRow is given a field in another command of the batch
   */
  constructor(onField, onOtherRow) {
    this.onField = onField;
    this.onOtherRow = onOtherRow;
  }

  /**
   * @param {Row} row
   * @param {number[]} path of the field to choose; empty for the first
   */
  async show(row, path) {
    this.row = row;
    this.path = path;
    this.card.ariaBusy = "true";
    const { hex, parts } = await loadDetail(row);
    if (this.row !== row) {
      return;
    }
    this.card.ariaBusy = "false";
    const leaf = this.clicked?.leaves[this.clicked.at];
    const fromHex = parts === this.parts && leaf?.path === path;
    if (parts !== this.parts) {
      this.parts = parts;
      this.hex.load(hex, secretsIn(parts.flat()));
    }
    this.shown = row;
    this.lines.clear();
    const note = `frame ${row.frame}, ${row.bits} bits${row.complete ? "" : ", not all decoded"}`;
    byId("detail-title").replaceChildren(row.name, make("small", "", note));
    byId("tree").replaceChildren(...parts[row.part].map((field, i) => this.node(field, [i])));
    byId("tree").scrollTop = 0;
    this.choose(this.path, fromHex);
  }

  /**
   * A branch is built when it is first opened.
   * @param {Field} field
   * @param {number[]} path
   * @returns {HTMLElement}
   */
  node(field, path) {
    const [name, offset, width, value, , children] = field;
    const line = make(
      children.length > 0 ? "summary" : "div",
      "field",
      make("span", "name", name),
      make("span", "value", value),
      make("span", "place", width > 0 ? `bit ${offset} +${width}` : ""),
    );
    line.addEventListener("click", () => {
      this.choose(path, false);
      this.onField();
    });
    this.lines.set(field, line);
    if (children.length === 0) {
      return line;
    }
    const branch = make("details", "", line);
    branch.addEventListener("toggle", () => branch.open && this.open(field, path));
    if (children.length <= MAX_OPEN_CHILDREN || name === "tags") {
      this.open(field, path);
    }
    return branch;
  }

  /**
   * @param {Field} field
   * @param {number[]} path
   */
  open(field, path) {
    const branch = this.lines.get(field)?.parentElement;
    if (branch instanceof HTMLDetailsElement) {
      branch.open = true;
      if (branch.childElementCount === 1) {
        const inside = branch.appendChild(make("div", ""));
        field[5].forEach((child, i) => inside.append(this.node(child, [...path, i])));
      }
    }
  }

  /**
   * Opens the tree down to a field, and marks its bits.
   * @param {number[]} path
   * @param {boolean} fromHex then the hex must stay where it is, under the pointer
   */
  choose(path, fromHex) {
    const fields = this.parts[this.shown?.part ?? 0];
    let field = fields[path[0]] ?? fields[0];
    for (let depth = 1; depth < path.length && field[5][path[depth]]; depth++) {
      this.open(field, path.slice(0, depth));
      field = field[5][path[depth]];
    }
    this.path = path;
    this.clicked = fromHex ? this.clicked : undefined;
    this.lines.forEach((line, each) => line.classList.toggle("chosen", each === field));
    this.hex.mark({ start: fields[0][1], end: Math.max(...fields.map(([, offset, width]) => offset + width)) }, field, !fromHex);
    this.listSharers();
    this.reveal(field);
  }

  /**
   * Scrolls the tree alone; scrollIntoView would move the whole page too.
   * @param {Field} field
   */
  reveal(field) {
    const view = byId("tree").getBoundingClientRect();
    const line = this.lines.get(field)?.getBoundingClientRect() ?? view;
    byId("tree").scrollTop += Math.min(line.top - view.top, Math.max(0, line.bottom - view.bottom));
  }

  /**
   * Chooses the field that holds a bit. Another click there chooses the next field of that byte.
   * @param {number} bit
   */
  chooseAt(bit) {
    if (this.clicked?.bit === bit) {
      this.chooseSharer((this.clicked.at + 1) % this.clicked.leaves.length);
      return;
    }
    const start = bit - (bit % 8);
    const leaves = this.parts.flatMap((fields, part) => leavesIn(fields, start, start + 8, part, []));
    if (leaves.length > 0) {
      this.clicked = { bit, leaves, at: 0 };
      this.chooseSharer(Math.max(0, leaves.findLastIndex(({ field }) => field[1] <= bit)));
    }
  }

  /** @param {number} at its place among the fields of the clicked byte */
  chooseSharer(at) {
    if (!this.clicked || !this.shown) {
      return;
    }
    this.clicked.at = at;
    const { part, path } = this.clicked.leaves[at];
    if (part === this.shown.part) {
      this.choose(path, true);
      this.onField();
    } else {
      this.onOtherRow(this.shown.number - this.shown.part + part, path);
    }
  }

  /** One bit is too narrow to aim at, so the fields of a shared byte get a button each. */
  listSharers() {
    const buttons = (this.clicked?.leaves ?? []).map(({ field }, at) => {
      const button = make("button", "", field[0]);
      button.ariaPressed = String(at === this.clicked?.at);
      button.addEventListener("click", () => this.chooseSharer(at));
      return button;
    });
    byId("sharers").replaceChildren(...(buttons.length > 1 ? ["In this byte:", ...buttons] : []));
  }
}

/**
 * The innermost fields that have a bit in a range, in wire order.
 * @param {Field[]} fields
 * @param {number} start
 * @param {number} end
 * @param {number} part
 * @param {number[]} above the path of their parent
 * @returns {Leaf[]}
 */
function leavesIn(fields, start, end, part, above) {
  return fields.flatMap((field, i) => {
    const [, offset, width, , , children] = field;
    if (width === 0 || offset >= end || offset + width <= start) {
      return [];
    }
    const path = [...above, i];
    const inner = leavesIn(children, start, end, part, path);
    // A list's count belongs to no element, so it stands for the list.
    const hasOwnBits = inner.length === 0 || inner[0].field[1] > Math.max(start, offset);
    return hasOwnBits ? [{ part, path, field }, ...inner] : inner;
  });
}

/**
 * @param {Field[]} fields
 * @returns {BitRange[]}
 */
function secretsIn(fields) {
  return fields.flatMap(([, start, width, , secret, children]) => (secret ? [{ start, end: start + width }] : secretsIn(children)));
}
