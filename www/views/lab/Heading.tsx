import { counted } from "#analysis";
import { armCount, listedMeans, sweepsOf } from "#engine";
import { Button } from "#ui/controls/Button.tsx";
import { copyLink } from "#ui/links/public-address.ts";
import { navigate, page } from "#ui/routes/router.ts";
import type { Simulation } from "#ui/simulation/simulation.ts";
import { FileMenu } from "./FileMenu.tsx";
import { useLab } from "./lab-state.ts";

/** Work shorter than this is over before anyone could stop it. */
const STOPPABLE_SECONDS = 3;

/** A number stays on one line with the words around it. */
const unbroken = (fact: string) => fact.replace(/ (?=\d)|(?<=\d) /g, "\u00a0");

export function Heading({ simulation }: { simulation: Simulation }) {
  const { plan, demo, preset } = useLab();
  const { scenario } = plan;
  const { title, trials, rewards, change } = scenario;
  const sizes = sweepsOf(scenario).map(({ values }) => values.length);
  const members = plan.points[0]?.society.length ?? 0;
  const facts = [
    `${armCount(scenario)} ${rewards === "gaussian" ? "Gaussian" : "Bernoulli"} arms${listedMeans(scenario) ? "" : ", drawn for each run"}`,
    ...(change ? ["changing means"] : []),
    members > 0 ? `a society of ${members}` : "no society",
    counted(trials, "trial"),
    ...(sizes.length > 0 ? [`a sweep over ${sizes.join(" × ")} ${String(sizes) === "1" ? "value" : "values"}`] : []),
  ];
  return (
    <>
      <div>
        <h1>{title?.trim() || "Untitled scenario"}</h1>
        <p class="hint">{facts.map(unbroken).join("\u00a0· ")}</p>
      </div>
      <div class="lab-actions">
        {plan.estimatedSeconds > STOPPABLE_SECONDS && <Stop simulation={simulation} />}
        {!demo && <FileMenu />}
        {!demo && (
          <Button onClick={() => navigate({ ...page.value?.route, view: "teach", section: preset })}>
            For a class
          </Button>
        )}
        <Button onClick={() => page.value && copyLink(page.value.route)}>Copy link</Button>
      </div>
    </>
  );
}

function Stop({ simulation }: { simulation: Simulation }) {
  return simulation.status.value.state === "running" ? <Button onClick={simulation.stop}>Stop</Button> : null;
}
