import { formatExact, formatSigned, readNumber } from "#analysis";
import type { ModelDescription, ModelParameter } from "#analysis/fit";
import { Checkbox } from "#ui/controls/Checkbox.tsx";
import { Problem } from "#ui/controls/Field.tsx";
import { TextBox } from "#ui/controls/TextBox.tsx";
import { useCheckedNumber } from "#ui/controls/use-checked-number.ts";
import { useEngine } from "#ui/simulation/simulator.ts";
import type { Setting } from "./choices.ts";

interface ParametersProps {
  /** With its defaults. */
  model: ModelDescription;
  settings: Record<string, Setting>;
  hasPriors: boolean;
  onChange(settings: Record<string, Setting>): void;
}

/** Fixes and frees the parameters of one model. */
export function Parameters({ model, settings, hasPriors, onChange }: ParametersProps) {
  const described = useEngine()?.catalogue.agents.find(({ type }) => type === model.type)?.parameters;
  return (
    <fieldset>
      <legend>{model.name}</legend>
      {model.parameters.map((parameter) => {
        const { name, help, min, max, prior, canBeFreed, value, free } = parameter;
        const usual = free || value;
        const setting = settings[name] ?? usual;
        const set = (next: Setting) => {
          const { [name]: _, ...others } = settings;
          onChange(next === usual ? others : { ...others, [name]: next });
        };
        const descriptor = described?.find((each) => each.name === name);
        const label = `${name} of ${model.name}`;
        return (
          <div key={name} title={help}>
            {canBeFreed ? (
              <Checkbox label={name} checked={setting === true} onChange={(on) => set(on || value)} />
            ) : (
              <span class="fit-unfreed">{name}</span>
            )}
            {setting === true ? (
              <span class="hint">
                {formatSigned(min)} to {formatSigned(max)}
                {hasPriors && `, ${prior}`}
              </span>
            ) : descriptor?.kind === "choice" ? (
              <select aria-label={label} value={setting} onChange={({ currentTarget }) => set(currentTarget.value)}>
                {descriptor.choices.map((choice) => (
                  <option key={choice}>{choice}</option>
                ))}
              </select>
            ) : (
              <FixedValue
                label={label}
                value={setting}
                range={descriptor && "min" in descriptor ? descriptor : parameter}
                onChange={set}
              />
            )}
          </div>
        );
      })}
    </fieldset>
  );
}

interface FixedValueProps {
  label: string;
  value: number | string;
  range: Pick<ModelParameter, "min" | "max">;
  onChange(value: number): void;
}

function FixedValue({ label, value, range: { min, max }, onChange }: FixedValueProps) {
  const read = (text: string) => {
    const next = readNumber(text);
    return typeof next === "number" && next >= min && next <= max ? next : undefined;
  };
  const { refused, type, settle } = useCheckedNumber(value, read, onChange);
  return (
    <>
      <TextBox
        class="number"
        aria-label={label}
        aria-invalid={refused !== undefined}
        value={refused ?? String(value)}
        tidy={(text) => String(read(text) ?? text)}
        onChange={type}
        onSettle={settle}
      />
      <Problem text={refused ? `Enter ${formatExact(min)} to ${formatExact(max)}.` : undefined} />
    </>
  );
}
