// Uses a report page in a real browser, as a reader would, and prints what it saw as JSON.
// Usage: node report-page.cjs CHROMIUM PAGE SEARCH FIELD [SCREENSHOT_PREFIX]
"use strict";

const { pathToFileURL } = require("node:url");
const { judge, settle } = require("./report-browser.cjs");

const [executablePath, file, search, field, screenshots] = process.argv.slice(2);

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
async function shoot(page, name) {
  if (screenshots) {
    await page.screenshot({ path: `${screenshots}${name}.png` });
  }
}

/** @param {() => Promise<unknown>} action */
async function millisOf(action) {
  const start = performance.now();
  await action();
  return Math.round(performance.now() - start);
}

/** @param {import("playwright-core").Page} page */
async function studyMessage(page) {
  const searchMillis = await millisOf(() => page.fill("#search", search));
  const row = page.locator("#rows .row").first();
  const name = await row.locator("b").innerText();
  await row.click();
  await page.locator("#detail-title", { hasText: name }).waitFor();
  const line = page.locator(".field", { has: page.locator(`.name:text-is("${field}")`) }).last();
  await line.click();
  await shoot(page, "field");
  const seen = {
    searchMillis,
    found: await page.innerText("#count"),
    row: await row.innerText(),
    value: await line.locator(".value").innerText(),
    place: await line.locator(".place").innerText(),
    markedBytes: (await page.locator(".byte.marked").allInnerTexts()).join(""),
    markedBits: await page.innerText("#bits mark"),
  };
  await page.locator(".byte:not(.outside)").first().click();
  return { ...seen, fieldOfFirstByte: await page.innerText(".field.chosen .name") };
}

/** @param {import("playwright-core").Page} page */
async function studyMap(page) {
  await page.getByRole("tab", { name: "Map" }).click();
  const inked = async () => {
    await settle(page);
    return page.locator("#plot").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((value, i) => i % 4 === 3 && value > 0).length;
    });
  };
  const inkAtEnd = await inked();
  await shoot(page, "map");
  await page.fill("#map-time", "0");
  return { inkAtEnd, inkAtStart: await inked() };
}

judge(executablePath, async (page) => {
  const loadMillis = await millisOf(async () => {
    await page.goto(pathToFileURL(file).href);
    await page.locator("#tree .field").first().waitFor();
  });
  await shoot(page, "start");
  const opening = {
    loadMillis,
    listed: await page.innerText("#count"),
    rowsInDocument: await page.locator("#rows .row").count(),
    lanes: await page.locator(".lane").count(),
    findings: await page.locator("#findings li").allInnerTexts(),
  };
  const message = await studyMessage(page);
  const map = await studyMap(page);
  await page.getByRole("tab", { name: "Overview" }).click();
  await page.emulateMedia({ colorScheme: "dark" });
  await shoot(page, "overview");
  const overview = await page.innerText("#overview");
  const images = await page.locator("img").count();
  return { ...opening, ...message, ...map, overview, images };
});
