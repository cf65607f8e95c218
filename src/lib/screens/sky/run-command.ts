import type { Creature } from '$lib/battle/sky/creature';
import type { Command } from '$lib/battle/views/commands';
import { session } from '$lib/app/session.svelte';
import { act, show } from '$lib/screens/battle/sheet.svelte';

export function runCommand(command: Command, creature: Creature): void {
  if ('action' in command) act(command.action);
  else if ('opens' in command) show(command.opens, { creature });
  else show('Crew', { ship: session.battle.ships[command.overboardFrom]!, chosen: [creature.id] });
}
