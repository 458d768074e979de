import { type Deal, SIMULATED_PLAYERS } from "#ui/game/deal.ts";
import { Standings } from "#ui/game/standings/Standings.tsx";
import { placeAmong } from "#ui/game/verdict.ts";

const SUFFIXES: Record<string, string> = { one: "st", two: "nd", few: "rd", other: "th" };
const ordinal = (place: number) =>
  place + (SUFFIXES[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "");

export default function Place({ dealt, regret }: { dealt: Deal; regret: number }) {
  return (
    <section>
      <h2>Your place among {SIMULATED_PLAYERS} simulated players</h2>
      <Standings
        scenario={dealt.scenario}
        mark={regret}
        remark={(regrets) => `you come ${ordinal(placeAmong(regret, regrets))} of ${regrets.length + 1}`}
      >
        Each algorithm played this game {SIMULATED_PLAYERS} times, with fresh luck each time. Your game makes one more.
      </Standings>
    </section>
  );
}
