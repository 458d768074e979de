import { ReusingSimulator, type Simulator } from "#engine";

let shared: ReusingSimulator | undefined;

/** One for the page, so that no view simulates again what another has. */
export function reusing(simulator: Simulator): ReusingSimulator {
  shared ??= new ReusingSimulator(simulator);
  return shared;
}
