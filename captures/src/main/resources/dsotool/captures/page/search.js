/* exported Search */

/** A word ends at a space, unless that stands in quotes. */
const WORD = /(?:[^\s"]|"(?:\\.|[^"\\])*"?)+/g;
/** A minus before a decimal number is its sign. */
const EXCLUSION = /^-(?!\d+(\.\d*)?$)./;

/** Turns what was typed into a test of rows. It reads the lines that SearchText.java writes. */
class Search {
  /** @type {Map<string, string[]>} the names in this capture, under each command's plain spelling */
  commands = new Map();

  /**
   * @param {string[]} known the names of commands, whether or not the capture holds them
   * @param {Row[]} rows
   */
  constructor(known, rows) {
    known.forEach((name) => this.commands.set(plainName(name), []));
    for (const name of new Set(rows.map((row) => row.name))) {
      this.commands.set(plainName(name), [...(this.commands.get(plainName(name)) ?? []), name]);
    }
  }

  /**
   * @param {string} query
   * @returns {(row: Row) => boolean}
   */
  compile(query) {
    /** @type {string[][]} */
    const wantedNames = [];
    /** @type {((row: Row) => boolean)[]} */
    const tests = [];
    for (const typed of (query.match(WORD) ?? []).filter((word) => word !== "-")) {
      const excluded = EXCLUSION.test(typed);
      const word = excluded ? typed.slice(1) : typed;
      const names = this.namesOf(word);
      if (names && !excluded) {
        wantedNames.push(names);
      } else {
        const test = names ? (/** @type {Row} */ row) => names.includes(row.name) : wordTest(word);
        tests.push(excluded ? (row) => !test(row) : test);
      }
    }
    // No row has two names, so several of them mean any of them.
    const wanted = new Set(wantedNames.flat());
    return (row) => (wantedNames.length === 0 || wanted.has(row.name)) && tests.every((test) => test(row));
  }

  /**
   * Capitals count only where they tell two commands apart, as with Move and the lobby's move.
   * @param {string} word
   */
  namesOf(word) {
    const names = this.commands.get(plainName(word));
    return word !== word.toLowerCase() && names?.includes(word) ? [word] : names;
  }
}

/** @param {string} name */
function plainName(name) {
  return name.toLowerCase().replace(/(?<=.)command$/, "");
}

/**
 * @param {string} word
 * @returns {(row: Row) => boolean}
 */
function wordTest(word) {
  // What starts with a bracket was copied from a row's text, and is looked for there.
  const [, path, value] = /^([^="{]+)=(?![[{])(.*)$/.exec(word) ?? [];
  if (path !== undefined) {
    return fieldTest(`[\\n.]${literal(path.replace(/\[\d*\]/g, ""))}`, value);
  }
  const text = new RegExp(literal(unquoted(word)), "i");
  const holdsNumber = numberOf(word) === undefined ? () => false : fieldTest("", word);
  return (row) => text.test(row.name) || text.test(row.summary) || text.test(row.searchText) || holdsNumber(row);
}

/**
 * @param {string} path a pattern for the end of the field's path
 * @param {string} wanted
 * @returns {(row: Row) => boolean}
 */
function fieldTest(path, wanted) {
  const lines = new RegExp(`${path}=(.*)`, "gi");
  const fits = valueTest(wanted);
  return ({ searchText }) => {
    lines.lastIndex = 0;
    for (let line = lines.exec(searchText); line; line = lines.exec(searchText)) {
      if (fits(line[1])) {
        return true;
      }
    }
    return false;
  };
}

/**
 * A number and a quoted text must be the whole value. Other text may be a part of it.
 * @param {string} wanted
 * @returns {(value: string) => boolean}
 */
function valueTest(wanted) {
  const number = numberOf(wanted);
  if (number !== undefined) {
    // The cheap comparison comes first, and the exact one tells large integers apart.
    return (value) => Number(value) === Number(number) && numberOf(value) === number;
  }
  const text = unquoted(wanted).toLowerCase();
  return /^".*"$/.test(wanted) ? (value) => value.toLowerCase() === text : (value) => value.toLowerCase().includes(text);
}

/**
 * One spelling for a number, whether it was written in hex or in decimal.
 * @param {string} text
 */
function numberOf(text) {
  const [, sign, digits] = /^(-?)(0x[\da-f]+|\d+)$/i.exec(text) ?? [];
  if (digits !== undefined) {
    return String(sign ? -BigInt(digits) : BigInt(digits));
  }
  return /^-?\d*\.\d+(e[-+]?\d+)?$/i.test(text) ? String(Number(text)) : undefined;
}

/** @param {string} word */
function unquoted(word) {
  return word.startsWith('"') ? word.replace(/\\(["\\])|"/g, "$1") : word;
}

/** @param {string} text that a pattern is to match as it stands */
function literal(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
