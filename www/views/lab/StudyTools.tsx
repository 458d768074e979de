import type { ChartOptions } from "#analysis";
import { Checkbox } from "#ui/controls/Checkbox.tsx";
import { Figure } from "#ui/figure/Figure.tsx";
import { page } from "#ui/routes/router.ts";
import type { Simulation } from "#ui/simulation/simulation.ts";
import { useLab } from "./lab-state.ts";

interface Tool {
  /** Its switch in the link. */
  name: "perTrial" | "median" | "average" | "laiRobbins";
  label: string;
  options: ChartOptions;
  fits: boolean;
}

/** Further charts of regret. Most need measures of their own, so each waits until it is asked for. */
export function StudyTools({ simulation }: { simulation: Simulation }) {
  const { plan, display, setDisplay, shows } = useLab();
  const { society = [], laiRobbins } = plan.points[display.point] ?? {};
  const tools: Tool[] = [
    { name: "perTrial", label: "Regret per trial", options: { kind: "regret-per-trial" }, fits: true },
    { name: "median", label: "Median regret", options: { kind: "regret", median: true }, fits: true },
    {
      name: "average",
      label: "Society’s average",
      options: { kind: "regret", society: false, title: "Regret, with the society’s average" },
      fits: society.length > (display.average ? 0 : 1),
    },
    {
      name: "laiRobbins",
      label: "Lai–Robbins line",
      options: {
        kind: "regret",
        laiRobbins: true,
        average: false,
        logTrials: true,
        title: "Regret beside the Lai–Robbins line",
      },
      fits: laiRobbins !== undefined,
    },
  ];
  const offered = tools.filter(({ fits }) => fits);
  return (
    <>
      {shows("display") && (
        <fieldset class="lab-tools">
          <legend>Also plot</legend>
          {offered.map(({ name, label }) => (
            <Checkbox
              key={name}
              label={label}
              checked={display[name] ?? false}
              onChange={(shown) => setDisplay({ [name]: shown })}
            />
          ))}
        </fieldset>
      )}
      {offered
        .filter(({ name }) => display[name])
        .map(({ name, options }) => (
          <Figure
            key={name}
            id={`tool-${name}`}
            simulation={simulation}
            options={{ ...plainDisplay(display), ...options }}
            route={page.value?.route}
          />
        ))}
    </>
  );
}

/** The median and the Lai–Robbins line each keep to a chart of their own. */
export const plainDisplay = <Shown extends Partial<ChartOptions>>(display: Shown | undefined) => ({
  ...display,
  median: undefined,
  laiRobbins: undefined,
});
