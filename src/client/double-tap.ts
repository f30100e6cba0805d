/** From the end of one press to the start of the next. */
const PAUSE_MS = 400;
const REACH_PX = 28;
/** `data-layer` marks anything else that a press moves from under the finger, such as a row that it removes. */
const LAYERS = 'dialog, [role=dialog], [data-backdrop], [data-layer]';

export interface Press {
  x: number;
  y: number;
  at: number;
  /** The dialog or other layer that was pressed, or null for the page. */
  layer: unknown;
}

/** Tells which presses are the rest of a double tap whose first press opened or closed a dialog. */
export class DoubleTaps {
  private last: Press | null = null;

  isStray(press: Press): boolean {
    const { last } = this;
    const isRepeat =
      last !== null && press.at - last.at < PAUSE_MS && Math.hypot(press.x - last.x, press.y - last.y) < REACH_PX;
    // The first press's layer is kept, so that a third is stray too.
    this.last = isRepeat ? { ...press, layer: last.layer } : press;
    return isRepeat && press.layer !== last.layer;
  }

  release(place: Omit<Press, 'layer'>): void {
    this.last &&= { ...this.last, ...place };
  }
}

/** Keeps a double tap from pressing what its first tap put under the finger, until `signal` aborts. */
export function guardDoubleTaps(signal: AbortSignal): void {
  const taps = new DoubleTaps();
  const options = { capture: true, signal };
  const placeOf = ({ clientX, clientY, timeStamp }: PointerEvent) => ({ x: clientX, y: clientY, at: timeStamp });
  let isStray = false;

  function press(event: PointerEvent): void {
    const layer = event.target instanceof Element ? event.target.closest(LAYERS) : null;
    isStray = taps.isStray({ ...placeOf(event), layer });
  }

  function swallow(event: MouseEvent): void {
    // A click that a key made has no count.
    if (!isStray || event.detail === 0) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    isStray = event.type !== 'click';
  }

  window.addEventListener('pointerdown', press, options);
  window.addEventListener('pointerup', (event) => taps.release(placeOf(event)), options);
  // A field takes the focus, and a list drops down, before the click.
  window.addEventListener('mousedown', swallow, options);
  window.addEventListener('click', swallow, options);
}
