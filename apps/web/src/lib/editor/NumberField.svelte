<!--
@component
A number that is asked for once it is entered, and springs back if refused. A press anywhere else
enters it too, and does so first, so that it goes to what it was typed for.
-->
<script lang="ts">
  interface Props {
    label: string;
    value: number;
    /** A change moves the board, so the press that enters it must not paint. */
    movesBoard?: boolean;
    onchange: (value: number) => void;
  }
  let { label, value, movesBoard = false, onchange }: Props = $props();

  let input: HTMLInputElement;

  function enter(): void {
    if (input.valueAsNumber !== value) onchange(input.valueAsNumber);
    input.valueAsNumber = value;
  }

  function onpointerdowncapture(event: PointerEvent): void {
    if (event.target === input || input.valueAsNumber === value) return;
    enter();
    if (movesBoard) event.stopPropagation();
  }
</script>

<svelte:window {onpointerdowncapture} />

<label>
  {label}
  <input bind:this={input} type="number" min="1" {value} onchange={enter} />
</label>

<style>
  label {
    display: grid;
    color: var(--muted);
    font-size: 0.9rem;
  }
  input {
    color: var(--ink);
    font-size: 1rem;
  }
</style>
