import { PointerFrames } from '../pointer_frames';
import { type GameEvent } from '../simulation';

export interface PointerAction {
  tick: int;
  type: string;
  seat: int;
  /** `down`, `up` or `cancel`. */
  action: string;
  x: int;
  y: int;
}

/** Adds a `pointer` event where each press begins and ends, so that a trace also shows a tap that the rules ignored. */
export class PointerLog {
  private last_frames: int[] = [];

  /** Call it after the tick that used these frames and gave these events. */
  add_to(events: GameEvent[], frames: int[], tick: int): void {
    while (this.last_frames.length < frames.length) this.last_frames.push(0);
    for (let seat: int = 0; seat < frames.length; seat++) {
      const last = this.last_frames[seat];
      const frame = frames[seat];
      this.last_frames[seat] = frame;
      if (Math.max(frame, last) < PointerFrames.FIRST_BIT) continue;
      if (PointerFrames.is_down(frame) === PointerFrames.is_down(last)) continue;
      // A cause is listed before its effects.
      const place = events.filter((event: GameEvent): boolean => event.tick < tick).length;
      events.splice(place, 0, PointerLog.change(last, frame, seat, tick));
    }
  }

  private static change(last: int, frame: int, seat: int, tick: int): PointerAction {
    const is_down = PointerFrames.is_down(frame);
    const ending = PointerFrames.is_cancel(frame) ? 'cancel' : 'up';
    const point = is_down ? frame : last;
    return {
      tick: tick,
      type: 'pointer',
      seat: seat,
      action: is_down ? 'down' : ending,
      x: PointerFrames.x_of(point),
      y: PointerFrames.y_of(point),
    };
  }
}
