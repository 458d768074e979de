import { paperFigures } from "#analysis";
import { FreeEnergy } from "../exhibits/FreeEnergy.tsx";
import { LockIn, LongRun } from "../exhibits/LockIn.tsx";
import { PaperFigure } from "../exhibits/PaperFigure.tsx";
import { SelfEstimate } from "../exhibits/SelfEstimate.tsx";
import { Society } from "../exhibits/Society.tsx";
import { Stranger } from "../exhibits/Stranger.tsx";
import { Thompson } from "../exhibits/Thompson.tsx";
import { Closing } from "../sections/Closing.tsx";
import { Experiments } from "../sections/Experiments.tsx";
import { Failure } from "../sections/Failure.tsx";
import { Opening } from "../sections/Opening.tsx";
import { OwnEvidence } from "../sections/OwnEvidence.tsx";
import { Problem } from "../sections/Problem.tsx";
import { Readings } from "../sections/Readings.tsx";
import { Weighing } from "../sections/Weighing.tsx";
import type { Content } from "./content.ts";

const figures = paperFigures.flatMap((figure) => [
  [figure.id, () => <PaperFigure figure={figure} />],
  ...figure.presets.map(({ id }) => [id, () => <PaperFigure figure={figure} only={id} />]),
]);

export default {
  Opening,
  sections: [
    ["problem", "Other people’s choices", Problem],
    ["evidence", "What you know yourself", OwnEvidence],
    ["weighing", "The price of agreeing", Weighing],
    ["experiments", "The paper’s experiments", Experiments],
    ["failure", "Where it fails", Failure],
    ["readings", "How we read the paper", Readings],
    ["onward", "Your turn", Closing],
  ],
  exhibits: {
    society: Society,
    stranger: Stranger,
    thompson: Thompson,
    "free-energy": FreeEnergy,
    ...Object.fromEntries(figures),
    "lock-in": LockIn,
    inspector: LockIn,
    "long-run": () => <LongRun />,
    "self-estimate": SelfEstimate,
  },
} satisfies Content;
