/** For each calculator, some of its links and the headline that each must give. */
export const HEADLINES: Record<string, Record<string, string>> = {
  fall: {
    'height=650': '20d6 on turn 2',
    'height=9': 'No damage',
    'HEIGHT=90m': '20d6 on turn 1',
    'height=650&feather=true': '5d6 on turn 11',
  },
  wind: {
    'size=small&wind=30&unit=mph': 'Clear',
    'size=small&wind=49&unit=kph': 'Difficult terrain',
    'size=small&wind=61&unit=mph': 'No movement',
    'size=small&wind=45kph': 'Clear',
  },
  stall: {
    'age=adult&speed=80&moved=39&bonus=8': 'DC 20 · 45% to pass',
    'size=large&speed=80&moved=40': 'No check',
  },
  drop: { 'height=45': '1d4 + 4d6', 'height=45&critical=true&object=2d6%2B3': '4d6 + 8d6 + 3' },
  dive: { 'speed=80': '400 ft', 'speed=80&height=250': '250 ft' },
  catch: {
    'speed=60&across=20&below=280': 'Can reach, by Dive',
    'speed=60&across=290&below=280': 'Cannot reach',
  },
  aloft: {
    'condition=incapacitated&edition=2024': 'Falls',
    'condition=incapacitated&edition=2014': 'Stays aloft',
    'condition=paralyzed&hover=true': 'Stays aloft',
  },
  room: { 'size=large&gap=5': 'Cannot fly', 'size=medium&tall=6&room=18': 'Can fly' },
  carry: {
    'size=medium&strength=18&speed=50&gear=70&target-size=medium&target-weight=200':
      'Can carry, at 25 ft',
    'strength=18&gear=71&target-weight=200': 'Cannot carry',
  },
  distance: {
    'across=60&up=40&diagonals=alternating': '80 ft',
    'across=60&up=40&diagonals=true': '72 ft',
  },
  'ship-speed': { 'knots=36': '12 squares' },
  'gun-range': { 'range=600&advantage=meaningful': '900 ft' },
  grapple: {
    'stage=hold-on&bonus=4&target-bonus=4': '48% to hold on',
    'stage=escape&edition=2024&strength=18&proficiency=2&target-bonus=3':
      'Break free · 50% to escape',
  },
  hold: { 'strength=10': '37.5 lb a limb', 'strength=10&mouth=38': 'Cannot hold' },
  trouble: { 'kind=depletion': 'Depletion' },
  boarding: { 'matched=speed,position,altitude,climb': 'Can board' },
  critical: { 'result=smoke': 'Smoke in the battery' },
};
