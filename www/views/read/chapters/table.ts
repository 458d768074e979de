import type { Content } from "./content.ts";
import paper from "./paper.tsx";

export interface Chapter {
  /** `#read/ID` opens it. The ids of its sections and exhibits start with this one and a hyphen. */
  id: string;
  /** Other ids that it holds. */
  places?: string[];
  title: string;
  /** Stands for the title in the row of chapters. */
  label: string;
  /** One sentence, under its title and in the list of chapters. */
  summary: string;
  load(): Promise<{ default: Content }>;
}

/** The landing page. It holds every id that no other chapter does. */
export const story: Chapter = {
  id: "paper",
  title: "Whom should you copy?",
  label: "The paper",
  summary: "Learning from strangers when you see what they choose, but never what they get.",
  load: async () => ({ default: paper }),
};

/** In reading order. Each after the first is a chunk of its own, fetched when it is first opened. */
export const chapters: Chapter[] = [
  story,
  {
    id: "guard",
    title: "Our own attempt: SBL-Guard",
    label: "SBL-Guard",
    summary: "A learner that listens to strangers, with a limit on how far they can mislead it.",
    load: () => import("./guard.ts"),
  },
  {
    id: "worlds",
    places: ["networks", "other-task", "gaussian"],
    title: "Worlds the paper leaves open",
    label: "Open worlds",
    summary: "Learners who all watch each other, an expert at another task, and rewards of any size.",
    load: () => import("./worlds.tsx"),
  },
  {
    id: "change",
    title: "When the world changes",
    label: "Change",
    summary: "Others may notice a change before you do, or keep a dead habit alive.",
    load: () => import("./change.tsx"),
  },
  {
    id: "people",
    title: "Who learns like this?",
    label: "People",
    summary: "How to tell, from someone’s choices alone, which model of learning describes them.",
    load: () => import("./people.tsx"),
  },
];

/** The chapter that holds a section, an exhibit, or a plot of an exhibit, whose id starts with the exhibit's. */
export const chapterOf = (place = ""): Chapter =>
  chapters.find(({ id, places = [] }) => [id, ...places].some((start) => `${place}-`.startsWith(`${start}-`))) ?? story;
