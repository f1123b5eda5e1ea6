// What the tests of the solver's page have in common.
import { inProject, newFolder, openFile, press } from "./harness.js";

const PAGE = process.env.SAMEGAME_PAGE ?? inProject("web/target/samegame.html");

export const ready = (page) => page.locator("body:not([aria-busy])").waitFor();

export async function openPage(context, device, hash) {
  const page = await openFile(context, PAGE, device, hash);
  await ready(page);
  return { page, folder: newFolder(context) };
}

export async function reload(page) {
  await page.reload();
  await ready(page);
}

export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+V");
}

export async function copied(page, button) {
  await press(page, button);
  await page.getByText("Copied").waitFor();
  return page.evaluate(() => navigator.clipboard.readText());
}

/** Fills the search's settings, which are named by their labels. */
export async function setSearch(page, settings) {
  await page.locator("#settings").evaluate((details) => (details.open = true));
  for (const [label, value] of Object.entries(settings)) await page.getByLabel(label).fill(String(value));
}

export async function search(page, button = "Solve") {
  await press(page, button);
  await page.locator("#verdict").getByText(/^(Not proved|Proved)/).waitFor();
}

/** Downloads the board and the answer, and has the program judge them. */
export async function judged(page, folder, rules) {
  for (const button of ["Download board", "Download .out"]) {
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
    await download.saveAs(folder.path(download.suggestedFilename()));
  }
  return JSON.parse(folder.samegame(`check board.in --json --rules ${rules}`)).boards[0];
}
