<script lang="ts">
  import { page } from '$app/state';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { href } from '$lib/ui/links';

  const TABS: [name: string, path: string, icon: string][] = [
    ['Rulings', '/', ICONS.rulings],
    ['Sky', '/sky/', ICONS.sky],
    ['Ships', '/ships/', ICONS.ship],
    ['Library', '/library/', ICONS.library],
    ['Settings', '/settings/', ICONS.settings],
  ];

  const here = $derived(
    page.url.pathname.slice(href('').length).replace(/^\/(rulings|rules)\/.*/, '/'),
  );
</script>

<nav aria-label="Main" style:--tabs={TABS.length}>
  {#each TABS as [name, path, icon] (path)}
    <a href={href(path)} aria-current={path === here ? 'page' : undefined}>
      <Icon path={icon} />{name}
    </a>
  {/each}
</nav>

<style>
  nav {
    position: fixed;
    inset: auto 0 0;
    z-index: 2;
    display: grid;
    /* Each tab has its place, even if the bar is painted before the rest of them have arrived. */
    grid-template-columns: repeat(var(--tabs), 1fr);
    height: var(--bar);
    padding: 0
      max(50% - var(--tabs) * 3.5rem, env(safe-area-inset-left), env(safe-area-inset-right))
      env(safe-area-inset-bottom);
    background: var(--raised);
    box-shadow: 0 -1px var(--rule);
  }
  a {
    display: grid;
    grid-template-rows: auto 1lh;
    place-content: center;
    justify-items: center;
    color: var(--quiet);
    font-size: min(0.75rem, 3.9vw, 18px);
    text-decoration: none;
    white-space: nowrap;
    outline-offset: -2px;
  }
  [aria-current] {
    box-shadow: inset 0 2px var(--control);
    color: var(--control);
    font-weight: 600;
  }
  @media print {
    nav {
      display: none;
    }
  }
</style>
