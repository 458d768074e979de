import { formatExact, formatNumber } from "#analysis";
import { ArmNumbers, Bars, inked } from "./Bars.tsx";
import { foremost, largest, type Moment } from "./moment.ts";
import { type ArmRecord, Posteriors } from "./Posteriors.tsx";

const MOST_ARMS = 16;
/** Notes that are drawn in some other way. Any further note that an agent keeps appears under its own name. */
const DRAWN_ELSEWHERE = [
  "rewardSums",
  "estimates",
  "candidates",
  "terms",
  "freeEnergy",
  "selected",
  "selectionOdds",
  "ballot",
];
const SHARES = ["policy", "votes"];
const TITLES = new Map([
  ["pulls", "Pulls so far"],
  ["policy", "Thompson policy: the chance of being best"],
  ["index", "Index"],
  ["doubt", "Doubt: its own evidence against the arm"],
  ["votes", "Share of others’ votes"],
  ["advice", "Doubt with the advice of those votes"],
  ["cost", "Cost: the logarithm of the arm’s wait, with that advice"],
]);

/** Known notes come in the order of their titles, after any others. */
const placeOf = (note: string) => [...TITLES.keys()].indexOf(note);

const titleOf = (note: string) =>
  TITLES.get(note) ??
  note.replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`).replace(/^./, (first) => first.toUpperCase());

const ownNotes = ({ notes }: Moment) => Object.entries(notes).filter(([name]) => !DRAWN_ELSEWHERE.includes(name));

/** A bar cannot show a sign, so advice is drawn as the doubt that it leaves. */
const shownValues = ({ notes }: Moment, name: string, values: number[]) =>
  name === "advice" ? values.map((advice, at) => advice + (notes.doubt?.[at] ?? 0)) : values;

export const notesByArm = (moment: Moment) =>
  ownNotes(moment)
    .filter(([, values]) => values.length === moment.arms.length)
    .toSorted(([a], [b]) => placeOf(a) - placeOf(b))
    .map(([name, values]) => ({
      name,
      title: name === "pulls" && moment.spec.window ? "Pulls in its window" : titleOf(name),
      values: shownValues(moment, name, values),
    }));

/** Where there are many: the arm played, the best arm and the most promising, as places among the agent's own. */
export function armsShown({ arms, arm, means, notes }: Moment): number[] {
  const best = largest(means);
  const promise = notes.policy ?? notes.pulls ?? means;
  const score = (at: number) => (arms[at] === arm || at === best ? Number.MAX_VALUE : (promise[at] as number));
  return foremost([...arms.keys()], MOST_ARMS, score);
}

export const pick = (values: number[], places: number[]): number[] => places.map((at) => values[at] as number);

export const recordsOf = ({ arms, means, notes }: Moment, places: number[]): ArmRecord[] =>
  places.map((at) => ({
    arm: arms[at] as number,
    mean: means[at],
    pulls: notes.pulls?.[at] ?? 0,
    rewardSum: notes.rewardSums?.[at] ?? 0,
  }));

/** What the agent in focus knew about each arm as it chose. */
export function Beliefs({ moment, places }: { moment: Moment; places: number[] }) {
  const { notes, scenario, actor } = moment;
  const arms = pick(moment.arms, places);
  const byArm = notesByArm(moment);
  const single = ownNotes(moment).filter(([, values]) => values.length === 1 && moment.arms.length > 1);
  const rows = notes.policy ? byArm : [{ name: "trueMeans", title: "True means", values: moment.means }, ...byArm];
  return (
    <section class="beliefs" style={inked(actor.style)}>
      <h4>{byArm.length > 0 ? "What it knows of each arm" : "The arms"}</h4>
      {notes.policy && (
        <>
          <p class="hint">Posteriors. The ticks are the true means.</p>
          <Posteriors
            records={recordsOf(moment, places)}
            rewardSd={scenario.rewards === "gaussian" ? scenario.rewardSd : undefined}
          />
          <ArmNumbers arms={arms} marked={moment.arm} />
        </>
      )}
      {rows.map(({ name, title, values }) => (
        <div key={name} data-note={name}>
          <p class="hint">{title}</p>
          <Bars label={title} arms={arms} values={pick(values, places)} shares={SHARES.includes(name)} numbered />
        </div>
      ))}
      <ArmNumbers arms={arms} marked={moment.arm} />
      {single.map(([name, [value = 0]]) => (
        <p key={name} class="hint">
          {titleOf(name)}: {formatNumber(value)}
        </p>
      ))}
      {arms.length < moment.arms.length && (
        <p class="hint">
          {arms.length} of {formatExact(moment.arms.length)} arms: the one played, the best and the most promising.
        </p>
      )}
    </section>
  );
}
