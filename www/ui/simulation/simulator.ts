/** The page's one simulator. It is fetched when something first asks for it. */
import { signal } from "@preact/signals";
import type { Engine, Simulator } from "#engine";
import { createSimulator } from "#engine/browser";
import { messageOf } from "../page/notices.ts";

const loaded = signal<Simulator | undefined>(undefined);
let loading: Promise<Simulator> | undefined;

/** Why the engine did not load. The shell shows it, with a way to try again. */
export const engineFailure = signal<string | undefined>(undefined);

function getSimulator(): Promise<Simulator> {
  if (loading) return loading;
  loading = createSimulator();
  loading.then(
    (simulator) => {
      loaded.value = simulator;
    },
    (error) => {
      engineFailure.value = messageOf(error);
    },
  );
  return loading;
}

/** For checking a link. If the engine does not load, the shell says so and offers to try again. */
export const engineIfLoaded = (): Promise<Engine | undefined> =>
  getSimulator().then(
    ({ engine }) => engine,
    () => undefined,
  );

export function retryEngine(): void {
  loading = undefined;
  engineFailure.value = undefined;
  void getSimulator();
}

/** Undefined until the engine has loaded, when the component renders again. */
export function useSimulator(): Simulator | undefined {
  void getSimulator();
  return loaded.value;
}

export const useEngine = (): Engine | undefined => useSimulator()?.engine;
