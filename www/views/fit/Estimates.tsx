import { formatSigned, inkOf, styleOf } from "#analysis";
import type { ModelFit, Person } from "#analysis/fit";
import { DrawnFigure } from "#ui/figure/DrawnFigure.tsx";

/** Steps of the golden ratio spread the dots evenly over a strip's height. */
const GOLDEN = (Math.sqrt(5) - 1) / 2;

export const along = (value: number, min: number, max: number): string =>
  `${(100 * (value - min)) / (max - min || 1)}%`;

/** A strip for each free parameter, with a dot for each person. */
export function Estimates({ model, people, picked }: { model: ModelFit; people: Person[]; picked: number }) {
  const free = model.parameters.filter(({ free }) => free);
  if (free.length === 0) return <p>{model.name} has no free parameter.</p>;
  const table = {
    caption: `Each player’s estimates under ${model.name}.`,
    by: "Player",
    rows: people.map(({ label }) => label),
    columns: free.flatMap(({ name }) => [
      { title: name, values: model.players.map(({ parameters }) => parameters[name] as number) },
      { title: `${name}, mark`, values: model.players.map(({ marks }) => marks[name] ?? "") },
    ]),
  };
  const caption =
    "A dot for each player, over the range that was searched. A hollow one is at a bound, or hardly constrained by the data.";
  return (
    <DrawnFigure
      title={`Estimates under ${model.name}`}
      caption={caption}
      hint="The ringed one is the player shown below."
      table={table}
    >
      <div class="fit-strips">
        {free.map(({ name, help, min, max }) => (
          <div key={name}>
            <p>
              <b>{name}</b> {help}
            </p>
            <div class="fit-dots" style={{ color: inkOf(styleOf(model.type)) }}>
              {model.players.map(({ parameters, marks }, at) => (
                <i
                  key={at}
                  style={{
                    left: along(parameters[name] as number, min, max),
                    top: `${15 + 70 * ((at * GOLDEN + 0.5) % 1)}%`,
                  }}
                  data-marked={marks[name]}
                  data-picked={at === picked ? "" : undefined}
                />
              ))}
            </div>
            <div class="fit-ticks">
              {[min, (min + max) / 2, max].map((tick, at) => (
                <span key={at}>{formatSigned(tick)}</span>
              ))}
            </div>
          </div>
        ))}
      </div>
    </DrawnFigure>
  );
}
