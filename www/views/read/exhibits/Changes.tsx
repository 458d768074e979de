import { presetScenario, type SwitchKind, switching } from "#analysis";
import { staleRemark, switchRemark, windowRemark } from "../findings/change-remarks.ts";
import { choices, type Knob, setting } from "../parts/knobs.tsx";
import { World } from "./World.tsx";

const switchKnob = (initial: SwitchKind): Knob => ({
  id: "switch",
  label: "Change",
  initial,
  options: [
    { value: "rise", label: "Worst rises" },
    { value: "fall", label: "Best falls" },
    { value: "swap", label: "They swap" },
  ],
  apply: (scenario, kind) => ({ ...scenario, change: switching(kind as SwitchKind) }),
});

export const windowKnob = (initial: number): Knob => ({
  id: "window",
  label: "Window",
  initial,
  options: [...choices([50, 200, 500]), { value: 0, label: "All" }],
  apply: (scenario, window) => setting("thompson", "window")(setting("sbl-fe", "window")(scenario, window), window),
});

const lagKnob = (initial: number, lags: number[]): Knob => ({
  id: "lag",
  label: "Expert’s lag",
  initial,
  options: choices(lags),
  apply: setting("optimal", "lag"),
});

export const Switch = () => (
  <World
    id="change-switch"
    title="Who notices?"
    caption="A learner has recovered when its regret per trial is back down. Try a change that you can feel for yourself, the fall of your favourite, and then give both learners a window."
    scenario={presetScenario("change-switch")}
    knobs={[switchKnob("rise"), windowKnob(0)]}
    plots={[{ kind: "regret-per-trial" }, { kind: "selection" }]}
    remark={switchRemark}
    reads={["bestArm"]}
  />
);

export const Stale = () => (
  <World
    id="change-stale"
    title="Old news"
    caption="The expert’s curve is what blind copying would cost. With a lag of 1,000 it never hears of the change. See whether SBL-FE leaves before the expert does, with a window and without."
    scenario={presetScenario("change-stale")}
    knobs={[lagKnob(500, [0, 100, 500, 1000]), switchKnob("swap"), windowKnob(0)]}
    plots={[{ kind: "regret-per-trial", society: true }, { kind: "selection" }]}
    remark={staleRemark}
  />
);

export const Windows = () => (
  <World
    id="change-windows"
    title="How much to remember?"
    caption="Each cell is the mean regret for one rate of change and one window, and opens its curves in the Lab. A run has 1,000 trials, so the longest window forgets nothing. The two maps share one colour scale."
    scenario={presetScenario("change-windows")}
    knobs={[lagKnob(0, [0, 30, 300])]}
    plots={[
      { kind: "sweep", agent: "Thompson, alone", title: "Regret of Thompson sampling, alone" },
      { kind: "sweep", agent: "SBL-FE", title: "Regret of SBL-FE, beside the expert" },
    ]}
    remark={windowRemark}
  />
);
