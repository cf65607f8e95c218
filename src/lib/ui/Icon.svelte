<script module lang="ts">
  const PATHS = {
    rulings: 'M12 3v12M9 3h6M12 15l3 3-3 4-3-4zM4 7h3M4 11h2M4 15h3',
    ship: 'M3 9c0-3 5-4.5 9-4.5S21 6 21 9s-5 4.5-9 4.5S3 12 3 9zM8 13.2V17m8-3.8V17M5.5 17h13l-2.5 3.5H8z',
    sky: 'M1.5 8.5C6 5.5 10.5 7 12 12c1.5-5 6-6.5 10.5-3.5C18 9 14.5 11.5 12 18 9.5 11.5 6 9 1.5 8.5z',
    book: 'M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zv14',
    library: 'M4 4h4v16H4zM8 7h4v13H8zM14 6l4-1 3 14-4 1z',
    settings: 'M3 7h10m4 0h4M3 17h4m4 0h10M15 4v6M9 14v6',
    next: 'M9 5l7 7-7 7',
    close: 'M6 6l12 12M18 6 6 18',
    plus: 'M12 5v14M5 12h14',
    undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
    redo: 'm16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4',
    erase: 'M9 5h12v14H9l-6-7zM12 9l6 6m0-6-6 6',
    dice: 'm12 2 9 5v10l-9 5-9-5V7zM12 7l5 9H7zV2M7 16l-4 1m14-1 4 1',
    more: 'M5 11.5v1m7-1v1m7-1v1',
    conditions: 'M12 12a1.5 1.5 0 1 1 3 0 4 4 0 0 1-8 0 6 6 0 0 1 12 0 8.5 8.5 0 0 1-15 5.5',
    walker: 'M12 3a2 2 0 1 0 0 4 2 2 0 0 0 0-4zM12 7v7l-3 7m3-7 3 7M7 11l5-2 5 2',
    fleet: 'M3 6h8m3 0h1m3 0h3M3 12h8m3 0h1m3 0h3M3 18h8m3 0h1m3 0h3',
    wind: 'M3 9h11a3 3 0 1 0-3-3M3 13h15a3 3 0 1 1-3 3M3 17h6',
  } as const;

  export type IconName = keyof typeof PATHS;
</script>

<script lang="ts">
  let { name }: { name: IconName } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true" class={name}><path d={PATHS[name]} /></svg>

<style>
  svg {
    flex: none;
    width: 22px;
    height: 22px;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .more {
    stroke-width: 3;
  }
</style>
