<script lang="ts">
  let { path }: { path: string } = $props();
</script>

<svg viewBox="0 0 24 24" aria-hidden="true"><path d={path} /></svg>

<style>
  svg {
    flex: none;
    width: clamp(22px, 1em, 32px);
    aspect-ratio: 1;
    fill: none;
    stroke: currentColor;
    stroke-width: 1.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
