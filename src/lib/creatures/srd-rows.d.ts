/** Written at build time by scripts/srd-flyers-plugin.js. */
declare module 'virtual:srd-flyers' {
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
  ];
  const rows: Row[];
  export default rows;
}
