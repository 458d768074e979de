import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Attachments, Scenario } from "#engine";
import { reusing } from "./reusing.ts";
import { Simulation } from "./simulation.ts";
import { engineFailure, useSimulator } from "./simulator.ts";

export interface SimulationOptions {
  /** Compared by identity, so keep it stable between renders. */
  attachments?: Attachments | undefined;
  /** What its figures need beside regret. The default is the usual measures. */
  measures?: string[] | undefined;
  /** Starts without waiting for a `Figure`, or another element given to `watch`, to near the screen. */
  eager?: boolean;
  /** What the reader must supply first. While it is set, nothing runs and the figures say this. */
  lacking?: string | undefined;
}

/**
 * Keeps a scenario simulated, starting again whenever its contents change. Give the result to any number of
 * `Figure`s, or read its `status.value`: only the components that do so render again as runs arrive.
 */
export function useSimulation(scenario: Scenario | undefined, options: SimulationOptions = {}) {
  const { attachments, measures, eager, lacking } = options;
  const [simulation] = useState(() => new Simulation(eager));
  const simulator = useSimulator();
  const failure = engineFailure.value;
  // A layout effect, so that no frame shows the old outcome as the finished result of the new scenario.
  useLayoutEffect(() => {
    const work = simulator && scenario && { simulator: reusing(simulator), scenario, attachments, measures };
    simulation.request(lacking ? undefined : work);
    if (lacking) simulation.wait(lacking);
    if (failure) simulation.fail("The simulation engine did not load.");
  }, [simulator, failure, JSON.stringify([scenario, measures]), attachments, lacking]);
  useEffect(() => () => simulation.request(undefined), []);
  return simulation;
}
