import "./chapters.css";
import type { Content } from "./chapters/content.ts";
import { type Chapter, chapters, story } from "./chapters/table.ts";
import { PlaceLink } from "./parts/PlaceLink.tsx";
import { keepPlace } from "./parts/place.ts";

/** The chapters' titles. On the landing page they follow its contents, and elsewhere they head the page. */
function ChapterLinks({ current }: { current: Chapter }) {
  return (
    <ul class="chapter-links">
      {chapters
        .filter((chapter) => chapter !== story || current !== story)
        .map((chapter) => (
          <li key={chapter.id} aria-current={chapter === current ? "page" : undefined}>
            <PlaceLink id={chapter.id}>{current === story ? chapter.title : chapter.label}</PlaceLink>
          </li>
        ))}
    </ul>
  );
}

function Contents({ sections }: Pick<Content, "sections">) {
  return (
    <nav class="flow" aria-label="Contents">
      <ol class="contents">
        {sections.map(([id, title]) => (
          <li key={id}>
            <PlaceLink id={id}>{title}</PlaceLink>
          </li>
        ))}
      </ol>
      <p class="kicker">Beyond the paper</p>
      <ChapterLinks current={story} />
    </nav>
  );
}

/** The other chapters, from the next one on. */
function ReadOn({ current }: { current: Chapter }) {
  const [id, at] = [`${current.id}-end`, chapters.indexOf(current)];
  return (
    <nav class="flow read-on" id={id} aria-label="Read on">
      <p class="kicker">{current === story ? "Beyond the paper" : "Read on"}</p>
      <ul>
        {[...chapters.slice(at + 1), ...chapters.slice(0, at)].map((chapter) => (
          <li key={chapter.id}>
            <PlaceLink id={chapter.id} onLeave={() => keepPlace(id)}>
              <b>{chapter.title}</b> <span>{chapter.summary}</span>
            </PlaceLink>
          </li>
        ))}
      </ul>
    </nav>
  );
}

/** One chapter, with the ways to the others. */
export function Article({ chapter, content: { Opening, sections } }: { chapter: Chapter; content: Content }) {
  return (
    <article class="article prose" id={chapter.id}>
      {chapter !== story && (
        <nav class="chapter-bar" aria-label="Chapters">
          <ChapterLinks current={chapter} />
        </nav>
      )}
      <header class="flow opening">
        <h1>{chapter.title}</h1>
        <p class="dek">{chapter.summary}</p>
        <Opening />
      </header>
      {chapter === story && <Contents sections={sections} />}
      {sections.map(([id, title, Body]) => (
        <section key={id} id={id} class="flow">
          <h2>{title}</h2>
          <Body />
        </section>
      ))}
      <ReadOn current={chapter} />
    </article>
  );
}
