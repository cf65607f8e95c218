import type { Feature } from '../block-text';

/** A name in title case that starts a line or follows a sentence: "Sleep Breath. ", "- First Roar: ". */
const HEADING =
  /(?:^|\n|[.:] ) {0,4}(?:[-•] |\d{1,2}[.:] )?[*_]{0,3}([A-Z][a-z]{1,20}(?:[ -][A-Z][a-z]{1,20}){0,3})[*_]{0,3}[.:][*_]{0,3}(?= )/g;
const NOT_A_NAME = /Failure|Success|Hit\b|Miss\b|Trigger|Response|Saving Throw|Attack/;

/** The named choices within one feature, such as a dragon's two breaths. Most have none. */
export function splitParts(text: string): Feature[] {
  const headings = [...text.matchAll(HEADING)].filter(([, name]) => !NOT_A_NAME.test(name!));
  if (headings.length < 2) return [];
  return headings.map((heading, at) => {
    const next = headings[at + 1];
    const end = next && next.index + 1;
    return { name: heading[1]!, text: text.slice(heading.index + heading[0].length, end).trim() };
  });
}

/** A text's paragraphs, each with the name that it starts with, if it has one. */
export const paragraphs = (text: string): { heading: string; words: string }[] =>
  text.split(/\n+/).map((line, at) => {
    const [heading = ''] = (at > 0 && /^[A-Z][a-z]+(?: [A-Z][a-z]+){0,3}[.:] /.exec(line)) || [];
    return { heading, words: line.slice(heading.length) };
  });
