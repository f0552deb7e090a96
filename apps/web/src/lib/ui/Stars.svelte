<script lang="ts">
  let { count, label }: { count: number; label?: string } = $props();
</script>

<span class="stars" role="img" aria-label={label ?? `${count} of 3 stars`}>
  {#each [1, 2, 3] as place (place)}
    <svg viewBox="0 0 24 24" class={{ won: place <= count }} style:--place={place}>
      <use href="#icon-star" />
    </svg>
  {/each}
</span>

<style>
  .stars {
    display: inline-flex;
    flex: none;
    vertical-align: -0.15em;
  }
  svg {
    width: 1.1em;
    height: 1.1em;
    fill: none;
    stroke: var(--firm-line);
    stroke-width: 1.8;
    stroke-linejoin: round;
  }
  .won {
    fill: var(--gold);
    stroke: light-dark(#b97400, #ffe9a8);
  }
  @media (forced-colors: active) {
    svg,
    .won {
      stroke: currentColor;
    }
    .won {
      fill: currentColor;
    }
  }
</style>
