<!-- @component A slider over the turns of the attempt, or of the moves being watched. -->
<script lang="ts">
  import type { Play, PlayView } from '@tileturn/shell/play';

  interface Props {
    play: Play;
    view: PlayView;
    /** A drag has ended. */
    onscrubbed: () => void;
  }
  let { play, view, onscrubbed }: Props = $props();
</script>

<input
  type="range"
  aria-label="Timeline"
  aria-valuetext="Move {view.turn} of {view.length}"
  max={view.length}
  bind:value={() => view.turn, (turn) => play.seek(turn)}
  disabled={view.length === 0}
  style:--done="{(100 * view.turn) / (view.length || 1)}%"
  onpointerup={onscrubbed}
/>

<style>
  input {
    --thumb: 20px;
    display: block;
    width: 100%;
    height: 44px;
    margin: 0;
    padding: 0;
    border: 0;
    background: linear-gradient(90deg, var(--accent) var(--done), var(--firm-line) 0) center / 100%
      6px no-repeat;
    appearance: none;
    cursor: pointer;
    touch-action: none;
  }
  input::-webkit-slider-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border-radius: 6px;
    background: var(--accent);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: var(--thumb);
    height: var(--thumb);
    border: 0;
    border-radius: 6px;
    background: var(--accent);
  }
  input:disabled {
    opacity: 0.45;
  }
  @media (forced-colors: active) {
    input {
      --accent: Highlight;
      --firm-line: GrayText;
      forced-color-adjust: none;
    }
  }
</style>
