/** Paths for `Icon` that only a fight uses, so that a ruling's first visit does not fetch them. */
export const FIGHT_ICONS = {
  chart: 'M4 4v16h16M9 10l4 4 4-4',
  foldChart: 'M4 4v16h16M9 13l4-4 4 4',
  gun: 'M6.5 13.5 4 11l15-6 2 4-8.5 5M9.5 12.5a3.5 3.5 0 1 0 .01 0zM6 17l-3 2.5',
  undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
  redo: 'm16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4',
  conditions: 'M12 12a1.5 1.5 0 1 1 3 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8.5 8.5 0 0 1-15 5.5',
};
