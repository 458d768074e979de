import { expect, test } from "vitest";
import { figuresDone } from "./support/checks.ts";
import { figureOf, labLink } from "./support/lab.ts";
import { useSite } from "./support/site.ts";

const site = useSite();

test("a heat map's cell is read out, and opens its curves and its means", async () => {
  const { page } = await site.open(
    labLink({
      runs: 2,
      trials: 8,
      arms: [0.25, 0.75],
      change: { type: "schedule", steps: [{ trial: 5, arms: [0, 1] }] },
      learners: [{ type: "opponent" }],
      sweep: [
        { path: "arms[1]", values: [0.5, 0.75] },
        { path: "trials", values: [8, 4] },
      ],
    }),
  );
  await figuresDone(page);
  const map = figureOf(page, "sweep").getByRole("slider");
  const { width, height } = await map.boundingBox();
  await map.click({ position: { x: 0.25 * width, y: 0.2 * height } });
  const curves = page.locator("#swept-regret .figure-swept");
  await expect.poll(() => curves.textContent()).toBe("At mean of arm 2 = 0.5 and trials = 8");
  // The opponent loses 0.25 on each of four trials, and then 1 on each of four.
  expect(await map.getAttribute("aria-valuetext")).toBe("Mean of arm 2 0.5, Trials 8: Opponent 5");
  const means = figureOf(page, "means");
  await means.scrollIntoViewIfNeeded();
  await expect.poll(() => means.getByRole("slider").getAttribute("aria-valuetext")).toBe("Trial 8: Arm 1 0, Arm 2 1");
  expect(await means.getByRole("textbox").count()).toBe(0);
  await page.mouse.move(0, 0);
  await map.press("ArrowDown");
  await map.press("ArrowRight");
  await map.press("Enter");
  await expect.poll(() => curves.textContent()).toBe("At mean of arm 2 = 0.75 and trials = 4");
});
