import { expect, test } from "vitest";
import { claims, findClaim, Ledger, standingLabels } from "../../bindings/analysis/index.ts";
import { ReusingSimulator } from "../../bindings/engine/index.ts";
import { writeLink } from "../../www/ui/links/link.ts";
import { claimRoute } from "../../www/ui/verdicts/claim-link.ts";
import { simulatorForSuite } from "../engine/support.ts";
import { expectUsable } from "./support/checks.ts";
import { PHONE, useSite } from "./support/site.ts";

const site = useSite();
const ledger = new Ledger(new ReusingSimulator(await simulatorForSuite(1)));
const patiently = { timeout: 90_000 };

test("judges every claim as the ledger does, at the settings in its link, and lists failures by cause", async () => {
  const settings = { runs: 6, seed: 7 };
  const [expected, { page }] = await Promise.all([
    ledger.audit(claims, settings),
    site.open(writeLink(claimRoute(undefined, settings))),
  ]);
  await page.locator('.claims[data-state="done"]').waitFor(patiently);
  const shown = () => page.locator(".claim").evaluateAll((rows) => rows.map((row) => [row.id, row.dataset.holds]));
  const rows = (audits) => audits.map(({ id, holds }) => [id, holds]);
  expect(await shown()).toEqual(rows(expected));
  await page.locator('[data-cause="epsilon-schedule"] .cause-claims button').click();
  await expect.poll(shown).toEqual(rows(expected.filter(({ causes }) => causes.includes("epsilon-schedule"))));
});

test("a link from 0.1 shows its reading's evidence, and a quicker ε decay moves the claim", async () => {
  const id = "epsilon-greedy-helps";
  const { page } = await site.open(writeLink({ view: "claims", section: id, state: { selfEstimate: "actions" } }));
  const row = page.locator(`#${id}`);
  const [audit] = await ledger.audit([findClaim(id)]);
  await page.locator(`#${id}[data-holds="${audit.holds}"]`).waitFor(patiently);
  expect(await row.locator(".evidence").textContent()).toContain(audit.readings.actions.evidence[0].found);
  await row.getByRole("radio", { name: /ε decay 0\.99/ }).check();
  expect(await row.locator(".evidence").textContent()).toContain(audit.departures["quick-decay"].evidence[0].found);
  await page.getByRole("textbox", { name: "ε decay" }).fill("0.99");
  expect(await row.locator("mark").textContent(patiently)).toBe(`was: ${standingLabels[audit.holds].toLowerCase()}`);
  await page.getByText("This decay departs from the paper’s text").waitFor();
  await page.getByLabel("Show", { exact: true }).selectOption("Those that moved");
  expect(await page.locator(".claim:not([data-moved])").count()).toBe(0);
});

test("a link that means minutes of work waits, and a bad one says what is wrong", async () => {
  const { page } = await site.open(writeLink(claimRoute(undefined, { runs: 5000 })));
  await page.getByRole("button", { name: "Start" }).waitFor();
  expect(await page.locator(".claims").getAttribute("data-state")).toBe("idle");
  await page.goto(site.url(writeLink(claimRoute(undefined, { epsilonDecay: 7 }))));
  expect(await page.getByRole("alert").textContent()).toContain("epsilonDecay");
  await page.goto(site.url(writeLink(claimRoute(undefined, { reading: "vanity" }))));
  await page.getByText('The claims have no reading called "vanity".').waitFor();
  await page.goto(site.url(writeLink({ view: "claims", state: { runs: "many" } })));
  await page.getByText('Its setting "runs" is not a number.').waitFor();
});

test("plots a long horizon on a log axis, passes axe and fits a phone in both themes", async () => {
  const { page } = await site.open(writeLink(claimRoute("logarithmic-regret", { runs: 10 })), {
    ...PHONE,
    reducedMotion: "reduce",
  });
  const figure = page.locator("#logarithmic-regret figure");
  await figure.scrollIntoViewIfNeeded(patiently);
  await page.locator('#logarithmic-regret figure[data-state="done"]').waitFor(patiently);
  await expect.poll(() => figure.textContent(), patiently).toMatch(/log scale.*evidence, not proof/);
  await expectUsable(page);
});
