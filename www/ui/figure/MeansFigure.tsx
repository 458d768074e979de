import { useRef, useState } from "preact/hooks";
import { type Chart, counted, meansChart, meansReplay } from "#analysis";
import { type FullScenario, meansDifferByRun } from "#engine";
import { CountBox } from "../controls/CountBox.tsx";
import { useJob } from "../simulation/use-job.ts";
import { ChartFrame } from "./ChartFrame.tsx";
import { imageItems } from "./export-items.ts";

/** The true means through one run of a scenario that has no sweep. */
export function MeansFigure({ scenario, logTrials }: { scenario: FullScenario; logTrials?: boolean | undefined }) {
  const [chosen, setChosen] = useState(1);
  const differ = meansDifferByRun(scenario);
  const run = Math.min(chosen, scenario.runs);
  const replay = meansReplay(scenario, run - 1);
  const { value, state, error } = useJob<Chart>(
    async (simulator, signal, show) => {
      const trace = await simulator.trace(...replay, { signal });
      show(meansChart(scenario, trace, simulator.engine.catalogue, logTrials));
    },
    [JSON.stringify(replay), logTrials],
  );
  // The last chart stays until the next is ready, or it would flicker as a slider moves.
  const shown = useRef(value);
  shown.current = value ?? shown.current;
  return (
    <ChartFrame
      title={shown.current?.title ?? "The arms’ means"}
      chart={shown.current}
      state={state}
      progress={{ text: differ ? `One of ${counted(scenario.runs, "run")}` : "The same in every run", share: 0 }}
      failure={error}
      items={imageItems}
      controls={differ && <CountBox label="Means in run" value={run} max={scenario.runs} onChange={setChosen} />}
      attributes={{ "data-kind": "means", "data-stale": value ? undefined : "" }}
    />
  );
}
