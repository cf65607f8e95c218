/** Every sheet of the board and the sky, by the name that `show` takes. They load together, late. */
export { default as Altitude } from '$lib/screens/sky/sheets/Altitude.svelte';
export { default as BattleMenu } from '$lib/screens/battle/sheets/BattleMenu.svelte';
export { default as Battles } from '$lib/screens/battle/sheets/Battles.svelte';
export { default as Clock } from '$lib/screens/battle/sheets/Clock.svelte';
export { default as ForteraField } from '$lib/screens/battle/sheets/ForteraField.svelte';
export { default as Log } from '$lib/screens/battle/sheets/Log.svelte';
export { default as NewBattle } from '$lib/screens/battle/sheets/NewBattle.svelte';
export { default as Note } from '$lib/screens/battle/sheets/Note.svelte';
export { default as RenameBattle } from '$lib/screens/battle/sheets/RenameBattle.svelte';

export { default as AddShip } from '$lib/screens/board/sheets/AddShip.svelte';
export { default as Boarding } from '$lib/screens/board/sheets/Boarding.svelte';
export { default as Broadside } from '$lib/screens/board/sheets/Broadside.svelte';
export { default as Critical } from '$lib/screens/board/sheets/Critical.svelte';
export { default as EditShip } from '$lib/screens/board/sheets/EditShip.svelte';
export { default as Gauge } from '$lib/screens/board/sheets/Gauge.svelte';
export { default as Mark } from '$lib/screens/board/sheets/Mark.svelte';
export { default as Reserve } from '$lib/screens/board/sheets/Reserve.svelte';
export { default as ShipMenu } from '$lib/screens/board/sheets/ShipMenu.svelte';
export { default as Speed } from '$lib/screens/board/sheets/Speed.svelte';
export { default as Tender } from '$lib/screens/board/sheets/Tender.svelte';

export { default as AddCreature } from '$lib/screens/sky/sheets/AddCreature.svelte';
export { default as Conditions } from '$lib/screens/sky/sheets/Conditions.svelte';
export { default as Crew } from '$lib/screens/sky/sheets/Crew.svelte';
export { default as Distance } from '$lib/screens/sky/sheets/Distance.svelte';
export { default as Dive } from '$lib/screens/sky/sheets/Dive.svelte';
export { default as DropObject } from '$lib/screens/sky/sheets/DropObject.svelte';
export { default as Due } from '$lib/screens/sky/sheets/Due.svelte';
export { default as EditCreature } from '$lib/screens/sky/sheets/EditCreature.svelte';
export { default as Falling } from '$lib/screens/sky/sheets/Falling.svelte';
export { default as CreatureMenu } from '$lib/screens/sky/sheets/CreatureMenu.svelte';
export { default as Gap } from '$lib/screens/sky/sheets/Gap.svelte';
export { default as Grapple } from '$lib/screens/sky/sheets/Grapple.svelte';
export { default as HitPoints } from '$lib/screens/sky/sheets/HitPoints.svelte';
export { default as Initiative } from '$lib/screens/sky/sheets/Initiative.svelte';
export { default as Landing } from '$lib/screens/sky/sheets/Landing.svelte';
export { default as Magic } from '$lib/screens/sky/sheets/Magic.svelte';
export { default as Ride } from '$lib/screens/sky/sheets/Ride.svelte';
export { default as Wind } from '$lib/screens/sky/sheets/Wind.svelte';

export { default as Attack } from '$lib/screens/sky/panels/Attack.svelte';
export { default as Counters } from '$lib/screens/sky/panels/Counters.svelte';
export { default as Effect } from '$lib/screens/sky/panels/Effect.svelte';
export { default as Effects } from '$lib/screens/sky/panels/Effects.svelte';
export { default as Feature } from '$lib/screens/sky/panels/Feature.svelte';
export { default as Save } from '$lib/screens/sky/panels/Save.svelte';
