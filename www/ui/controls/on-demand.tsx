import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Problem } from "./Field.tsx";

/** A component whose code is fetched when it is first shown, or earlier by its `preload`. */
export function onDemand<Props extends object>(load: () => Promise<{ default: ComponentType<Props> }>) {
  let loaded: { default: ComponentType<Props> } | undefined;
  const preload = async () => {
    loaded = await load();
  };
  const Component = (props: Props) => {
    const [outcome, setOutcome] = useState<"loaded" | "failed" | undefined>(undefined);
    useEffect(() => {
      preload().then(
        () => setOutcome("loaded"),
        () => setOutcome("failed"),
      );
    }, []);
    if (loaded) return <loaded.default {...props} />;
    if (outcome === "failed")
      return <Problem text="This part did not load. Check the connection, then reload the page." />;
    return <p data-state="running">Loading…</p>;
  };
  return Object.assign(Component, { preload });
}
