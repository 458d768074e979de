import { useMemo } from "preact/hooks";
import { counted, type Experiment } from "#analysis";
import { type ExamplePlayers, type FitJob, type FitResult, fitCsv, type ModelFit, methodsText } from "#analysis/fit";
import { Button } from "#ui/controls/Button.tsx";
import { Select } from "#ui/controls/Select.tsx";
import { BestModels } from "#ui/fit/BestModels.tsx";
import { ChoicePlot } from "#ui/fit/ChoicePlot.tsx";
import { Frequencies } from "#ui/fit/Frequencies.tsx";
import { groupVerdict } from "#ui/fit/words.ts";
import { copyText, download } from "#ui/page/transfer.ts";
import { Checks } from "./Checks.tsx";
import { ComparisonTable } from "./ComparisonTable.tsx";
import type { Choices } from "./choices.ts";
import { Estimates } from "./Estimates.tsx";
import { PersonFit } from "./PersonFit.tsx";

interface ResultsProps {
  data: Experiment;
  result: FitResult;
  rules: NonNullable<FitJob["rules"]>;
  simulated: boolean;
  truth: ExamplePlayers["truth"] | undefined;
  choices: Choices;
  onChange(change: Choices): void;
}

export function Results({ data, result, rules, simulated, truth, choices, onChange }: ResultsProps) {
  const { models, people, observed } = result;
  const person = people[choices.person ?? 0] ? (choices.person ?? 0) : 0;
  const model =
    models.find(({ type }) => type === choices.model) ?? models.reduce((a, b) => (b.frequency > a.frequency ? b : a));
  const which = { person, model: models.indexOf(model) };
  const methods = useMemo(() => `${simulated ? "The players were simulated. " : ""}${methodsText(result)}`, [result]);
  const modelPicker = (
    <Select
      label="Model"
      value={model.type}
      options={models.map(({ type, name }: ModelFit) => ({ value: type, label: name }))}
      onChange={(model) => onChange({ model })}
    />
  );
  const saveCsv = () =>
    download(simulated ? "simulated-fits.csv" : "fits.csv", new Blob([...fitCsv(result)], { type: "text/csv" }));
  return (
    <>
      <section>
        <h2>The comparison{simulated && <span class="eyebrow">Simulated players</span>}</h2>
        <p class="fit-verdict">{groupVerdict(result)}</p>
        <div class="fit-pair">
          <Frequencies result={result} title="How common each model is" />
          <BestModels result={result} truth={truth} picked={person} onPick={(person) => onChange({ person })} />
        </div>
        <ComparisonTable result={result} />
        {observed.length > 0 && (
          <p class="hint">
            Not fitted, but seen by the others: {counted(observed.length, "more player")} with no outcomes, such as a
            demonstrator.
          </p>
        )}
      </section>
      <section>
        <h2>Parameters</h2>
        <div class="fit-actions">{modelPicker}</div>
        <Estimates model={model} people={people} picked={person} />
      </section>
      <section>
        <h2>One player</h2>
        <div class="fit-actions">
          <Select
            label="Player"
            value={person}
            options={people.map(({ label }, value) => ({ value, label }))}
            onChange={(person) => onChange({ person })}
          />
          {modelPicker}
        </div>
        <PersonFit data={data} result={result} which={which} truth={truth?.[person]} />
        <ChoicePlot data={data} result={result} rules={rules} {...which} />
      </section>
      <Checks data={data} result={result} rules={rules} />
      <section>
        <h2>For your paper</h2>
        <details class="fit-methods">
          <summary>The methods, with every prior and range</summary>
          {methods}
        </details>
        <div class="fit-actions">
          <Button onClick={() => copyText("Methods", methods)}>Copy the methods</Button>
          <Button icon="download" onClick={saveCsv}>
            CSV of the estimates
          </Button>
        </div>
      </section>
    </>
  );
}
