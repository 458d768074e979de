import { expect, test } from "vitest";
import { exported, figuresDone, sidewaysScroll } from "./support/checks.ts";
import { labLink, small } from "./support/lab.ts";
import { PHONE, useSite } from "./support/site.ts";

const site = useSite();

test("the study tools draw when asked, survive a reload, and export the chosen comparison", async () => {
  const { page } = await site.open(labLink(small), PHONE);
  await figuresDone(page);
  for (const name of ["Regret per trial", "Median regret", "Society’s average", "Lai–Robbins line"]) {
    await page.getByRole("checkbox", { name }).check();
  }
  await page.getByRole("combobox", { name: "Compared with" }).selectOption({ label: "Thompson" });
  await page.locator('#tool-median[data-state="done"]').getByText("10% to 90% of runs").first().waitFor();
  await page.reload();
  await page.locator("#tool-laiRobbins").waitFor();
  await figuresDone(page);
  expect(await page.locator('figure[id^="tool-"][data-state="done"]').count()).toBe(4);
  const csv = String(await exported(page.getByRole("region", { name: "Comparison" }), "CSV table"));
  expect(csv).toMatch(/^learner,SBL-FE,sbl-fe,Thompson,-\d/m);
  expect(csv).toContain("average,Society’s average,average,Thompson,");
  expect(await sidewaysScroll(page)).toBeFalsy();
});

test("the tables of a study too large to sum up at once are filled in", async () => {
  const learners = [{ type: "opponent" }, { type: "optimal" }];
  const { page } = await site.open(labLink({ runs: 60_000, trials: 2, arms: [0.25, 0.75], learners }));
  const summary = page.locator('.lab-summary[aria-busy="false"]');
  await summary.waitFor();
  expect((await summary.locator("td:last-child").allTextContents()).map(Number)).toEqual([1, 0]);
});
