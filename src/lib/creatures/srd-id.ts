/** The ids of the SRD's creatures, which can be told without loading them. */
export const srdId = (name: string): string =>
  `srd:${name.toLowerCase().split(/\W+/).filter(Boolean).join('-')}`;

export const isFromSrd = ({ id }: { id: string }): boolean => id.startsWith('srd:');
