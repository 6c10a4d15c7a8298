// Does one of a reader's tasks on a report page, with the mouse and the keys, and prints what it saw as JSON.
// Usage: node report-tasks.cjs CHROMIUM PAGE TASK [ARGUMENT...]
"use strict";

const { pathToFileURL } = require("node:url");
const { judge, settle } = require("./report-browser.cjs");

/** @typedef {import("playwright-core").Page} Page */

const [executablePath, file, task, ...words] = process.argv.slice(2);

/** @param {Page} page */
async function place(page) {
  await page.locator("#tree .field").first().waitFor({ state: "attached" });
  await settle(page);
  const text = async (/** @type {string} */ selector) => (await page.locator(selector).allTextContents()).join(" ");
  return {
    tab: await text("[aria-selected=true]"),
    search: await page.inputValue("#search"),
    direction: await page.inputValue("#direction"),
    count: await text("#count"),
    title: await text("#detail-title"),
    row: await text("#rows .chosen > span"),
    field: await text(".field.chosen .name"),
  };
}

/**
 * @param {Page} page
 * @param {string} name
 */
async function openTab(page, name) {
  await page.getByRole("tab", { name }).click();
  await settle(page);
}

/**
 * A resize or a scroll replaces the rows in view, so each is drawn before the next look.
 * @param {Page} page
 * @param {string} selector
 */
async function boxOf(page, selector) {
  await settle(page);
  await page.locator(selector).scrollIntoViewIfNeeded();
  await settle(page);
  return /** @type {{x: number, y: number, width: number, height: number}} */ (await page.locator(selector).boundingBox());
}

/**
 * Points at the whole map, and gives the middle of each mark that the page names.
 * @param {Page} page
 * @returns {Promise<Record<string, {x: number, y: number}>>}
 */
function marksOf(page) {
  return page.locator("#plot").evaluate((canvas) => {
    const { left, top, right, bottom } = canvas.getBoundingClientRect();
    const { MouseEvent, document } = canvas.ownerDocument.defaultView;
    const sums = new Map();
    for (let x = Math.ceil(left); x < right; x += 5) {
      for (let y = Math.ceil(top); y < bottom; y += 5) {
        canvas.dispatchEvent(new MouseEvent("mousemove", { clientX: x, clientY: y }));
        const caption = document.getElementById("map-note").textContent;
        const [sumX, sumY, count] = sums.get(caption) ?? [0, 0, 0];
        sums.set(caption, [sumX + x, sumY + y, count + 1]);
      }
    }
    const marks = [...sums].filter(([caption]) => caption.includes(" at x "));
    return Object.fromEntries(marks.map(([caption, [x, y, count]]) => [caption, { x: x / count, y: y / count }]));
  });
}

/**
 * Copies the selection, and reads it back by pasting it.
 * @param {Page} page
 */
async function copied(page) {
  await page.keyboard.press("ControlOrMeta+c");
  await page.evaluate("document.body.append(document.createElement('textarea'))");
  await page.focus("textarea");
  await page.keyboard.press("ControlOrMeta+v");
  const text = await page.inputValue("textarea");
  await page.locator("textarea").evaluate((area) => area.remove());
  return text;
}

/** @type {Record<string, (page: Page) => Promise<object>>} */
const TASKS = {
  async search(page) {
    /** @type {Record<string, string[]>} */
    const found = {};
    for (const query of words) {
      await page.fill("#search", query);
      found[query] = await page.locator("#rows .row b").allInnerTexts();
    }
    return found;
  },

  async finding(page) {
    await page.locator("#findings button", { hasText: words[0] }).first().click();
    return place(page);
  },

  async overview(page) {
    /** @type {Record<string, object>} */
    const reached = {};
    await openTab(page, "Overview");
    for (const card of await page.locator("#overview .card").all()) {
      const title = await card.locator("h2").evaluate((heading) => heading.firstChild.textContent);
      const cells = await card.locator("tr").last().locator("td").allTextContents();
      await card.locator("tr").last().click();
      reached[title] = { cells, ...(await place(page)) };
      await page.goBack();
    }
    return reached;
  },

  async map(page) {
    await openTab(page, "Map");
    return { caveats: await page.textContent("#map-caveats"), marks: await marksOf(page) };
  },

  /** Zooms in on a mark, drags it aside, reloads and clicks it. */
  async roam(page) {
    await openTab(page, "Map");
    const fitted = await marksOf(page);
    const caption = Object.keys(fitted).find((each) => each.startsWith(words[0])) ?? "";
    const { x, y } = fitted[caption];
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -300);
    await page.waitForURL(/view=/);
    const zoomed = await marksOf(page);
    await page.mouse.down();
    await page.mouse.move(x + 60, y + 30, { steps: 3 });
    await page.mouse.up();
    const dragged = await marksOf(page);
    await page.reload();
    await place(page);
    const reloaded = await marksOf(page);
    await page.mouse.click(reloaded[caption].x, reloaded[caption].y);
    return { fitted, zoomed, dragged, reloaded, clicked: await place(page) };
  },

  async pile(page) {
    await openTab(page, "Map");
    const marks = await marksOf(page);
    const { x, y } = marks[Object.keys(marks).find((each) => each.startsWith(words[0])) ?? ""];
    await page.mouse.click(x, y);
    const listed = await page.locator("#map-pile option").allTextContents();
    await page.locator("#map-pile option").last().click();
    return { marks, listed, clicked: await place(page) };
  },

  async scrollHex(page) {
    const lines = new Map();
    for (let moved = true; moved; ) {
      await settle(page);
      const drawn = await page.locator(".hex-line").evaluateAll((all) => all.map((line) => [line.dataset.offset, [...line.children].map((part) => part.textContent)]));
      drawn.forEach(([offset, parts]) => lines.set(offset, parts));
      moved = await page.locator("#hex").evaluate((view) => {
        const before = view.scrollTop;
        view.scrollTop += 2000;
        return view.scrollTop > before;
      });
    }
    const column = (/** @type {number} */ at) => [...lines.values()].map((parts) => parts[at]).join("");
    return { hex: column(0).replaceAll(" ", ""), text: column(1) };
  },

  /** Drags from one byte to another, and scrolls on the way if it must. */
  async copyHex(page) {
    const [first, last] = words.map((at) => `.byte[data-at="${at}"]`);
    const from = await boxOf(page, first);
    await page.mouse.move(from.x + 2, from.y + from.height / 2);
    await page.mouse.down();
    // Near the edge the browser would scroll by itself.
    await page.mouse.move(from.x, from.y + 3 * from.height);
    await page.locator("#hex").evaluate((view, line) => view.scrollTo(0, (line - 3) * 20), Number(words[1]) >> 4);
    await settle(page);
    const to = await boxOf(page, last);
    await page.mouse.move(to.x + to.width - 2, to.y + to.height / 2, { steps: 2 });
    await page.mouse.up();
    return { selected: await page.evaluate("String(getSelection())"), copied: await copied(page) };
  },

  async sharedByte(page) {
    const box = await boxOf(page, `.byte[data-at="${words[0]}"]`);
    const chosen = async () => {
      const { title, field } = await place(page);
      return `${title.replace(/frame.*/, "")}.${field}`;
    };
    const [byClicks, byButtons] = [[], []];
    do {
      await page.mouse.click(box.x + 1, box.y + box.height / 2);
      byClicks.push(await chosen());
    } while (byClicks.length < (await page.locator("#sharers button").count()));
    for (const button of await page.locator("#sharers button").all()) {
      await button.click();
      byButtons.push(await chosen());
    }
    await page.locator("#sharers button").first().click();
    await page.mouse.click(box.x + box.width - 1.5, box.y + box.height / 2);
    return { byClicks, byButtons, atRightEdge: await chosen() };
  },

  async travel(page) {
    const start = await place(page);
    await page.locator("#search").pressSequentially(words[0]);
    const typed = await place(page);
    await page.selectOption("#direction", "server");
    await page.locator("#rows .row").nth(2).click();
    await settle(page);
    await page.locator(".field", { has: page.locator(`.name:text-is("${words[1]}")`) }).click();
    const studied = await place(page);
    await page.reload();
    const reloaded = await place(page);
    await openTab(page, "Overview");
    await page.goBack();
    const backFromTab = await place(page);
    await page.goto("about:blank");
    await page.goBack();
    const backFromElsewhere = await place(page);
    await page.goBack();
    await page.goBack();
    const backToTyped = await place(page);
    await page.goBack();
    const backToStart = await place(page);
    await page.goto(`${pathToFileURL(file).href}#tab=x&connection=999&from=x&message=-4&field=99.9&view=a_b&map=x&until=x`);
    return { start, typed, studied, reloaded, backFromTab, backFromElsewhere, backToTyped, backToStart, misspelt: await place(page) };
  },

  async narrow(page) {
    /** @type {Record<string, object>} */
    const seen = {};
    for (const width of words) {
      await page.setViewportSize({ width: Number(width), height: 768 });
      await settle(page);
      const lanesShown = await page.locator(".lane").first().isVisible();
      await page.click("#timeline summary");
      seen[width] = {
        lanesShown,
        lanesShownAfterClick: await page.locator(".lane").first().isVisible(),
        note: await page.innerText("#timeline-note"),
        nameWidth: (await boxOf(page, "#rows .chosen > :last-child")).width,
        overflow: await page.evaluate("document.documentElement.scrollWidth - innerWidth"),
      };
      await page.click("#timeline summary");
    }
    return seen;
  },
};

judge(executablePath, async (page) => {
  await page.goto(pathToFileURL(file).href);
  await place(page);
  return TASKS[task](page);
});
