/**
 * The troubles that the GM marks on a ship by name: a store that has run out, or a miscalibrated
 * system.
 */
export const MARKS = {
  depleted: {
    usual: ['Ammunition', 'Powder', 'Spare parts', 'Water'],
    set: 'has run out',
    cleared: 'is resupplied',
    remedy: 'Resupply',
  },
  miscalibrated: {
    usual: ['Lift', 'Helm', 'Gunnery', 'Containment'],
    set: 'is miscalibrated',
    cleared: 'is tuned',
    remedy: 'Tune',
  },
} as const;

export type MarkKind = keyof typeof MARKS;
