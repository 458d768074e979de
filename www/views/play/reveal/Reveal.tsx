import "./reveal.css";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "#ui/controls/Button.tsx";
import { onDemand } from "#ui/controls/on-demand.tsx";
import { listed, nameOf } from "#ui/game/board/Bandit.tsx";
import type { Deal } from "#ui/game/deal.ts";
import { findLevel } from "#ui/game/levels.ts";
import { changesIn } from "#ui/game/periods.ts";
import { writeCode } from "#ui/game/result-code.ts";
import type { GameTable } from "#ui/game/table.ts";
import { NOBODY, regretOf, rightAnswers, starsOf } from "#ui/game/verdict.ts";
import { copyText } from "#ui/page/transfer.ts";
import { Likeness } from "../Likeness.tsx";
import { Star } from "../Stars.tsx";
import { saveScore } from "../saves.ts";
import type { SessionProps } from "../sitting.ts";
import { Tapes } from "./Tapes.tsx";
import { TrueMeans } from "./TrueMeans.tsx";

/** The ranking among simulated players brings much code, and neither the first pull nor the result code needs it. */
const Place = onDemand(() => import("./Place.tsx"));
export const preloadReveal = Place.preload;

interface RevealProps extends SessionProps {
  dealt: Deal;
  table: GameTable;
  guess: number;
  /** It was finished before it was opened, so a later game may have been finished since. */
  reopened: boolean;
}

function guessText(dealt: Deal, table: GameTable, guess: number): string {
  const alone = dealt.seats.length === 0;
  const name = (answer: number) => (alone ? `arm ${answer}` : answer === NOBODY ? "nobody" : nameOf(answer - 1));
  const right = rightAnswers(dealt, table);
  const best = changesIn(dealt.scenario).length > 0 ? "the best by the end" : "the best";
  if (right.includes(guess)) return `Right: ${name(guess)} was ${alone ? best : "worth following"}.`;
  return `You said ${name(guess)}. The answer was ${listed(right.map(name), "disjunction")}.`;
}

export function Reveal({ game, sitting, onAgain, dealt, table, guess, reopened }: RevealProps) {
  const heading = useRef<HTMLHeadingElement>(null);
  const regret = regretOf(table.you);
  const stars = starsOf(dealt, table, guess);
  const { ticket, usedHint, seed, pulls } = sitting;
  const code = writeCode({ game: game.id, guessedRight: stars[0] === true, usedHint, ticket, seed, pulls });
  const next = game.idea && findLevel(game.id + 1);
  const verdicts = [
    guessText(dealt, table, guess),
    ...table.rivals.map((rival) => {
      const theirs = regretOf(rival);
      const [mine, its] = [regret, theirs].map((value) => value.toFixed(2));
      if (theirs === regret) return `You matched ${rival.name}: regret ${mine} each.`;
      if (theirs > regret) return `You beat ${rival.name}: regret ${mine} against ${its}.`;
      return `${rival.name} beat you: regret ${its} against ${mine}.`;
    }),
  ];
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    if (!reopened) saveScore(game, { stars: stars.filter(Boolean).length, code });
  }, [code]);

  return (
    <article class="reveal">
      {reopened && (
        <p class="reopened">
          This is a game that you finished. <Button onClick={onAgain}>Start a new one</Button>
        </p>
      )}
      <header>
        <p class="eyebrow">{game.idea ? `Level ${game.id} · ${game.title}` : game.title}</p>
        <h1 ref={heading} tabIndex={-1}>
          {game.idea?.title ?? "The masks come off"}
        </h1>
        {game.idea && <p>{game.idea.text}</p>}
      </header>
      <ul class="verdicts">
        {verdicts.map((text, at) => (
          <li key={text} style={{ "--order": at }}>
            <Star won={stars[at] === true} />
            {text}
          </li>
        ))}
      </ul>
      <section class="result-code" aria-label="Result code">
        <div>
          <p class="hint">In class? Send this code to your teacher. It holds your pulls, and no name.</p>
          <code>{code}</code>
        </div>
        <Button onClick={() => copyText("Result code", code)}>Copy</Button>
      </section>
      <TrueMeans world={dealt.scenario} player={table.you} />
      <Tapes dealt={dealt} table={table} noise={game.world.observationNoise ?? 0} />
      <Place dealt={dealt} regret={regret} />
      {game.idea && <Likeness />}
      <nav class="onward" aria-label="What next">
        <Button onClick={onAgain}>Play again</Button>
        <a class="button" data-variant="primary" href={next ? `#play/${next.id}` : "#play"}>
          {next ? "Next level" : "All levels"}
        </a>
      </nav>
    </article>
  );
}
