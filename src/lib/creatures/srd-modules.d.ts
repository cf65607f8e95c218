/** Written at build time by scripts/srd/plugin.js. */
declare module 'virtual:srd-rows' {
  export type Row = [
    name: string,
    size: import('$lib/rules/sizes').Size,
    walk: number,
    fly: number,
    hover: boolean,
    abilities: [str: number, dex: number, con: number, int: number, wis: number, cha: number],
    ac: number,
    hp: number,
    immunities: import('$lib/rules/conditions').Condition[],
    challenge: number,
    athletics: number | null,
    acrobatics: number | null,
  ];
  const rows: Row[];
  export default rows;
}

declare module 'virtual:srd-texts' {
  /** By name. What is empty is left out. */
  const texts: Record<string, Partial<import('$lib/creatures/block-text').BlockText>>;
  export default texts;
}

declare module 'virtual:srd-spells' {
  export interface SpellText {
    time: string;
    range: string;
    duration: string;
    concentration: boolean;
    /** Its paragraphs, one on a line. */
    text: string;
    /** What a higher slot adds, if anything. */
    higher: string;
  }
  /** Each name is in lower case. */
  const spells: [name: string, text: SpellText][];
  export default spells;
}
