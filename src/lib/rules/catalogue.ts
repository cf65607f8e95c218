/** Every calculator, in the order of the home page. Each has a page at `/rulings/<id>/`. */
export const RULINGS = {
  fall: { name: 'Fall', gives: 'Turns, saves, damage', about: 'creatures' },
  wind: { name: 'Wind', gives: 'Who can still fly', about: 'creatures' },
  stall: { name: 'Stall', gives: 'The DC, and the odds', about: 'creatures' },
  drop: { name: 'Dropped object', gives: 'Dice and range', about: 'creatures' },
  aloft: { name: 'Staying aloft', gives: 'Does it fall?', about: 'creatures' },
  dive: { name: 'Dive', gives: 'How far in a turn', about: 'creatures' },
  catch: { name: 'Catch a faller', gives: 'Can it reach?', about: 'creatures' },
  grapple: { name: 'Grapple', gives: 'Step by step', about: 'creatures' },
  carry: { name: 'Carry', gives: 'Load and speed', about: 'creatures' },
  hold: { name: 'Hold objects', gives: 'Hands, feet, mouth', about: 'creatures' },
  room: { name: 'Room to fly', gives: 'Gaps and ceilings', about: 'creatures' },
  distance: { name: 'Distance', gives: 'Across and up', about: 'creatures' },
  'ship-speed': { name: 'Ship speed', gives: 'Knots to squares', about: 'airships' },
  'gun-range': { name: 'Gun range', gives: 'From higher up', about: 'airships' },
  trouble: { name: 'Trouble', gives: 'What mends it', about: 'airships' },
  boarding: { name: 'Boarding', gives: 'A checklist', about: 'airships' },
  critical: { name: 'Critical', gives: 'Roll or choose', about: 'airships' },
} as const;

export type RulingId = keyof typeof RULINGS;
export const RULING_IDS = Object.keys(RULINGS) as RulingId[];
