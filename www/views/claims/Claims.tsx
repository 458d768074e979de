import "./claims.css";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CauseId, Claim, ClaimSettings, Standing } from "#analysis";
import { causes, claims, defaultClaimSettings, formatExact, SCOPE_NOTE, standingLabels } from "#analysis";
import { Button } from "#ui/controls/Button.tsx";
import { Select } from "#ui/controls/Select.tsx";
import type { Route } from "#ui/links/link.ts";
import { updateRoute } from "#ui/routes/router.ts";
import { engineFailure, retryEngine } from "#ui/simulation/simulator.ts";
import { claimRoute, readChanges } from "#ui/verdicts/claim-link.ts";
import { useAudits } from "#ui/verdicts/use-findings.ts";
import { StandingMark } from "#ui/verdicts/VerdictMark.tsx";
import { Causes } from "./Causes.tsx";
import { ClaimRow } from "./ClaimRow.tsx";
import { ReadingsKey } from "./Readings.tsx";
import { Settings } from "./Settings.tsx";

const SECTION_TITLES: Record<string, string> = {
  Abstract: "How regret grows",
  "V-B": "Convergence",
  VI: "Learning alone",
  "VI-A": "One other agent",
  "VI-B": "Telling better agents from worse",
  "VI-C": "Other sets of arms",
  "VI-D": "Crowds and difficulty",
  "VI-E": "Noise",
  "Appendix C": "Tuning",
};

type Filter = "all" | "moved" | CauseId;
const FILTERS = [
  { value: "all", label: "All claims" },
  ...Object.entries(causes).map(([value, { title }]) => ({ value, label: title, group: "Failures by cause" })),
] as { value: Filter; label: string }[];
const MOVED = { value: "moved", label: "Those that moved" } as const;

/** The standings at the default settings, which show the ones that have moved. */
const usualStandings = new Map<string, Standing>();
/** A link that asks for more runs than this means minutes of work, and waits for a click. */
const MOST_UNASKED_RUNS = 2 * defaultClaimSettings.runs;

export const check = (route: Route): void => void readChanges(route.state);

export default function Claims({ route }: { route: Route }) {
  // Every reading is checked. The link's says only whose evidence is shown.
  const { reading = defaultClaimSettings.reading, ...changes } = readChanges(route.state);
  const settings = { ...defaultClaimSettings, ...changes, reading };
  const changed = Object.keys(changes).length > 0;
  const [allowedRuns, allowRuns] = useState(MOST_UNASKED_RUNS);
  const [wanted, setFilter] = useState<Filter>("all");
  const filter = wanted === "moved" && !changed ? "all" : wanted;
  const ledger = useRef<HTMLDivElement>(null);
  const held = settings.runs > allowedRuns;
  // The claim that a link opens goes first and the slow ones last, so that the ledger fills from the start.
  const [queue] = useState(() => {
    const turn = ({ id, longHorizon }: Claim) => (id === route.section ? -1 : longHorizon ? 1 : 0);
    return claims.toSorted((a, b) => turn(a) - turn(b));
  });
  const { findings: audits, state, error, retry } = useAudits(held ? undefined : queue, changes);
  const lacksUsual = filter === "moved" && state === "done" && usualStandings.size < claims.length;
  const usual = useAudits(lacksUsual ? queue : undefined);
  for (const { id, holds } of (changed ? usual.findings : audits).values()) usualStandings.set(id, holds);

  const go = (claim: string | undefined, next: ClaimSettings) => updateRoute(claimRoute(claim, next));
  const change = (next: ClaimSettings) => {
    allowRuns(Math.max(allowedRuns, next.runs === settings.runs ? 0 : next.runs));
    go(route.section, next);
  };
  const showCause = (cause: CauseId) => {
    setFilter(cause);
    ledger.current?.scrollIntoView();
  };
  useLayoutEffect(
    () => document.getElementById(route.section ?? "")?.scrollIntoView({ block: "nearest" }),
    [route.section],
  );

  const before = (id: string) => {
    const [was, now] = [usualStandings.get(id), audits.get(id)?.holds];
    return now && was !== now ? was : undefined;
  };
  const listed = claims.filter(
    ({ id }) => filter === "all" || (filter === "moved" ? before(id) : audits.get(id)?.causes.includes(filter)),
  );
  const sections = [...new Set(listed.map(({ section }) => section))];
  const stopped = held || error !== undefined;
  return (
    <div class="claims" data-state={state}>
      <header class="prose">
        <h1>Does it reproduce?</h1>
        <p>
          Your browser tests {claims.length} claims from the paper, in our words. The paper leaves some details open, so
          each claim is tested under several <em>readings</em> of it. {SCOPE_NOTE}
        </p>
        <p>Most failures are one of three things, seen again in another setting.</p>
      </header>
      {held && (
        <p class="ledger-notice" role="status">
          This link asks for {formatExact(settings.runs)} runs, {Math.round(settings.runs / defaultClaimSettings.runs)}{" "}
          times the usual work. That can take minutes.
          <Button variant="primary" onClick={() => allowRuns(settings.runs)}>
            Start
          </Button>
        </p>
      )}
      {error && (
        <p class="ledger-notice problem" role="alert">
          {error} <Button onClick={engineFailure.value ? retryEngine : retry}>Try again</Button>
        </p>
      )}
      <h2>Three causes</h2>
      <Causes settings={settings} stopped={stopped} audits={audits} onShow={showCause} />

      <h2>Every claim, under every reading</h2>
      <div class="prose">
        <p>
          The readings differ in how SBL-FE estimates its own policy, which it weighs against the others. The mark
          beside a claim says whether it holds under all of them, under some or under none.{" "}
          <a href="#read/readings">Our other choices</a> are the same in all.
        </p>
      </div>
      <ReadingsKey />
      <div class="prose">
        <p>
          Learners are compared run by run, on the same rewards. A check passes or fails only if its whole 95% interval
          lies on one side of its bound, and is otherwise inconclusive. A claim is undecided if no reading reproduces it
          but one is inconclusive. Regrets within the margin of each other, now {formatExact(settings.margin * 100)}%,
          count as the same. The intervals are not widened for the number of checks.
        </p>
      </div>
      <Settings settings={settings} changed={changed} onChange={change} />
      <div ref={ledger} class="ledger-whole">
        <div class="ledger-tally">
          {(Object.keys(standingLabels) as Standing[]).map((standing) => (
            <span key={standing}>
              <b>{[...audits.values()].filter(({ holds }) => holds === standing).length}</b>
              <StandingMark standing={standing} />
            </span>
          ))}
          <Select label="Show" value={filter} options={changed ? [...FILTERS, MOVED] : FILTERS} onChange={setFilter} />
          <progress max={claims.length} value={audits.size} aria-label="Claims checked" />
        </div>
        <p class="hint ledger-status" role="status">
          {state === "done" ? (
            `All ${claims.length} checked. `
          ) : (
            <span aria-hidden="true">
              {audits.size} of {claims.length} checked…{" "}
            </span>
          )}
          {lacksUsual && usual.state !== "done" && "Checking them at the default settings too… "}
          {filter !== "all" && `${listed.length || "None"} shown. `}
          {settings.epsilonDecay !== defaultClaimSettings.epsilonDecay &&
            "This decay departs from the paper’s text, and every reading now has it."}
        </p>
        {sections.map((section) => (
          <section key={section}>
            <h3>
              {SECTION_TITLES[section]}{" "}
              <span class="eyebrow">{/^[IVX]+\b/.test(section) ? `Section ${section}` : section}</span>
            </h3>
            <ul class="ledger">
              {listed
                .filter((claim) => claim.section === section)
                .map((claim) => (
                  <ClaimRow
                    key={claim.id}
                    claim={claim}
                    audit={audits.get(claim.id)}
                    settings={settings}
                    stopped={stopped}
                    before={before(claim.id)}
                    open={route.section === claim.id}
                    onToggle={() => go(route.section === claim.id ? undefined : claim.id, settings)}
                    onPickReading={(reading) => go(claim.id, { ...settings, reading })}
                  />
                ))}
            </ul>
          </section>
        ))}
      </div>
    </div>
  );
}
