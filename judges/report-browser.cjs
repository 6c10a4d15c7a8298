// Opens a report page in a real browser, for the judges that read it.
"use strict";

const { chromium } = require("playwright-core");

/**
 * Prints as JSON what a reader saw, and every error, dialog and request that the page caused.
 * @param {string} executablePath
 * @param {(page: import("playwright-core").Page) => Promise<object>} read
 */
async function judge(executablePath, read) {
  const browser = await chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
    /** @type {string[]} */
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(String(error)));
    page.on("console", (line) => line.type() === "error" && trouble.push(line.text()));
    page.on("dialog", (dialog) => trouble.push(`dialog: ${dialog.message()}`) && dialog.dismiss());
    page.on("request", (request) => request.isNavigationRequest() || trouble.push(`request: ${request.url()}`));
    console.log(JSON.stringify({ ...(await read(page)), trouble }));
  } finally {
    await browser.close();
  }
}

/**
 * Waits until what was asked for has been drawn.
 * @param {import("playwright-core").Page} page
 */
async function settle(page) {
  await page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))");
  await page.locator(".detail:not([aria-busy=true])").waitFor({ state: "attached" });
}

module.exports = { judge, settle };
