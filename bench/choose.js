import { readdirSync } from 'node:fs';
import { basename } from 'node:path';

/** @import { Scenario } from './scenario.js' */

/** Every scenario, named for its file and itself: 'rulings/fall'. */
async function loadScenarios() {
  const areas = readdirSync('bench/scenarios').map(async (file) => {
    /** @type {{ default: Scenario[] }} */
    const area = await import(`./scenarios/${file}`);
    return area.default.map((each) => ({ ...each, name: `${basename(file, '.js')}/${each.name}` }));
  });
  return (await Promise.all(areas)).flat();
}

/** @type {(scenario: Scenario, name: string) => boolean} */
const goesBy = (scenario, name) => [scenario.name, ...scenario.name.split('/')].includes(name);

/**
 * The scenarios that the command line names, or all if it names none. An unknown name lists them.
 * @param {string[]} names Such as 'rulings', 'fall' or 'rulings/fall'.
 */
export async function chooseScenarios(names) {
  const all = await loadScenarios();
  const unknown = names.find((name) => !all.some((scenario) => goesBy(scenario, name)));
  if (unknown !== undefined) {
    console.error(`There is no "${unknown}". Choose from:`);
    for (const { name } of all) console.error(`  ${name}`);
    process.exit(1);
  }
  return all.filter((each) => !names.length || names.some((name) => goesBy(each, name)));
}
