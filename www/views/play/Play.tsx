import "./play.css";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Game } from "#ui/game/game.ts";
import { gameIn } from "#ui/game/game-link.ts";
import { LinkError, type Route, writeLink } from "#ui/links/link.ts";
import { allowOfflineCopy } from "#ui/offline/register.ts";
import { navigate, updateRoute } from "#ui/routes/router.ts";
import { engineIfLoaded, useEngine } from "#ui/simulation/simulator.ts";
import { Levels } from "./Levels.tsx";
import { preloadReveal } from "./reveal/Reveal.tsx";
import { Session } from "./Session.tsx";
import { finishedSitting, savedSitting, saveSitting } from "./saves.ts";
import { isSitting, isWhole, newSitting, resumed, type Sitting } from "./sitting.ts";

export async function check(route: Route): Promise<void> {
  const { seed, sitting, game: custom } = route.state ?? {};
  const engine = custom === undefined ? undefined : await engineIfLoaded();
  const game = gameIn(route, engine);
  if (seed !== undefined && !isWhole(seed, 0, Number.MAX_SAFE_INTEGER)) throw new LinkError("Its seed is not valid.");
  if (game && sitting !== undefined && !isSitting(sitting, game)) throw new LinkError("Its pulls do not fit its game.");
}

export default function Play({ route }: { route: Route }) {
  const engine = useEngine();
  const custom = route.state?.game;
  const identity = JSON.stringify([route.section, custom, route.state?.seed]);
  const game = useMemo(() => gameIn(route, engine), [identity, custom !== undefined && engine]);
  if (game) return <Seat key={identity} game={game} route={route} />;
  return custom === undefined ? <Levels /> : null;
}

/** Keeps the sitting in the address and in storage. */
function Seat({ game, route }: { game: Game; route: Route }) {
  const seed = route.state?.seed as number | undefined;
  const linked = route.state?.sitting as Sitting | undefined;
  const latest = useRef<Sitting | undefined>(undefined);
  latest.current = useMemo(() => {
    if (linked && linked === latest.current) return linked;
    return resumed(linked, savedSitting(game, seed), finishedSitting(game, seed)) ?? newSitting(seed);
  }, [linked]);
  const sitting = latest.current;
  const routeTo = (sitting: Sitting) => ({ ...route, state: { ...route.state, sitting } });
  const lastReveal = useMemo(() => {
    const finished = finishedSitting(game, seed);
    return finished && writeLink(routeTo(finished));
  }, [sitting.ticket]);
  const record = (next: Sitting) => {
    latest.current = next;
    saveSitting(game, seed, next);
    updateRoute(routeTo(next), { replace: true });
  };
  // A step of its own in the history, so that Back leads to the reveal.
  const playAgain = () => {
    const next = newSitting(seed);
    saveSitting(game, seed, next);
    updateRoute(routeTo(sitting), { replace: true });
    navigate(routeTo(next));
  };
  const begun = sitting.pulls.length > 0;
  useEffect(() => {
    if (!begun) return;
    allowOfflineCopy();
    // If it fails, the reveal says so.
    preloadReveal().catch(() => undefined);
  }, [begun]);
  useEffect(() => scrollTo(0, 0), [sitting.ticket, sitting.guess]);
  return (
    <Session
      key={sitting.ticket}
      game={game}
      sitting={sitting}
      onChange={(change) => record(change(latest.current as Sitting))}
      onAgain={playAgain}
      lastReveal={lastReveal}
    />
  );
}
