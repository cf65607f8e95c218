/** HTML and Markdown as plain text, with one line for each paragraph. */
import { text } from '../values';

/** Stands in the prose for a number that cannot be worked out. */
export const MISSING = '[missing]';

/** Only the tags that editors write are taken out, so that "<its name>" stays. */
const BREAKS = /<\/?(?:p|br|hr|div|section|li|[ou]l|d[ldt]|tr|table|h[1-6]|blockquote)\b[^<>]*>/gi;
const CELL_ENDS = /<\/t[dh]>\s*(?=<t[dh]\b)/gi;
const INLINE =
  /<\/?(?:a|b|i|u|s|em|strong|span|su[bp]|small|code|font|img|t[dh]|t(?:head|body|foot)|caption)(?:\s[^<>]*)?\/?>/gi;

const ENTITIES = new Map(
  Object.entries({
    ...{ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'", nbsp: ' ', shy: '' },
    ...{ lsquo: '‘', rsquo: '’', ldquo: '“', rdquo: '”', hellip: '…', bull: '•' },
    ...{ ndash: '–', mdash: '—', minus: '−', plus: '+', times: '×', frac12: '½' },
  }),
);
const LAST_CHARACTER = 0x10ffff;

function character(entity: string, name: string): string {
  if (!name.startsWith('#')) return ENTITIES.get(name.toLowerCase()) ?? entity;
  const code = Number(`0${name.slice(1)}`);
  return code <= LAST_CHARACTER ? String.fromCodePoint(code) : entity;
}

export const withoutHtml = (html: string): string =>
  html
    .replace(CELL_ENDS, ' | ')
    .replace(BREAKS, '\n')
    .replace(INLINE, '')
    .replace(/&(#?\w{1,8});/g, character);

/** An asterisk after a word marks a footnote, and one between spaces multiplies. Both stay. */
const EMPHASIS = /(?<![\w*])(\*{1,3}|_{1,3})(?=[^\s*_])([^*_\n]+)\1(?![*_])/g;

const withoutMarkdown = (markdown: string): string =>
  markdown
    .replace(/\[([^[\]\n]+)\]\((?:https?:|\/|#)[^()\s]*\)/g, '$1')
    .replace(EMPHASIS, '$2')
    .replace(EMPHASIS, '$2')
    .replace(/^ {0,8}(?:#{1,6}|[-•]) /gm, '');

/** No empty lines, no runs of spaces, and none of the invisible marks that come with pasted text. */
export const tidy = (words: string): string =>
  words
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .normalize()
    .split(/[\r\n]/)
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean)
    .join('\n');

export const prose = (value: unknown): string => tidy(withoutMarkdown(withoutHtml(text(value))));
