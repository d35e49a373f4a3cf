/** One button going down at one moment, on one pad or on several. */
interface PadPress {
  button: int;
  tick: int;
  frame: int;
  /** In the order of their reports. */
  pads: int[];
}

/**
 * Finds a pad that the system lists twice, as Steam Input and some drivers make it do. Two ids are one pad for as long
 * as neither has pressed a button without the other.
 */
export class PadTwins {
  static readonly NO_PAD: int = -1;
  /** The second report may come this much later. Both must have passed, since a slow frame holds many ticks. */
  private static readonly ECHO_TICKS: int = 3;
  private static readonly ECHO_FRAMES: int = 1;

  /** A second id has been found to be the same pad as a first. */
  paired = gd.signal();
  /** An id that was taken for this pad's second has pressed by itself. */
  parted = gd.signal<[first_id: int]>();

  /** From a pad's second id to its first. */
  private first_ids: Dictionary<int, int> = {};
  /** For each id that has pressed a button, the ids that made every one of those presses. */
  private companions: Dictionary<int, int[]> = {};
  /** Presses that a second id may still report, oldest first. */
  private open_presses: PadPress[] = [];

  /** The pad's first id, to which a second id maps. */
  first_id(pad: int): int {
    return this.first_ids.get(pad, pad);
  }

  /** Returns the id that has just made the same press, or `NO_PAD`. */
  note_press(pad: int, button: int): int {
    this.close_old_presses();
    for (const press of this.open_presses) {
      if (press.button !== button || press.pads.includes(pad)) continue;
      for (const other of press.pads) this.merge_if_twins(pad, other);
      press.pads.push(pad);
      return press.pads[0];
    }
    const pads: int[] = [pad];
    this.open_presses.push({
      button: button,
      tick: Engine.get_physics_frames(),
      frame: Engine.get_process_frames(),
      pads: pads,
    });
    return PadTwins.NO_PAD;
  }

  /** Call it once a frame. */
  close_old_presses(): void {
    while (this.open_presses.length > 0 && PadTwins.is_old(this.open_presses[0])) {
      const pads = this.open_presses[0].pads;
      this.open_presses.remove_at(0);
      for (const pad of pads) {
        const kept: int[] = pads.filter((other: int): boolean => this.has_accompanied(other, pad));
        this.companions.set(pad, kept);
      }
      for (const pad of this.first_ids.keys()) {
        if (!this.may_be_twins(pad, this.first_id(pad))) this.part(pad);
      }
    }
  }

  /** Forgets an id's pairing when it is plugged in or out. */
  forget(pad: int): void {
    for (const second of this.first_ids.keys()) {
      if (second === pad || this.first_id(second) === pad) this.part(second);
    }
    this.companions.erase(pad);
    for (const other of this.companions.keys()) {
      const companions: int[] = this.companions.get(other);
      if (!companions.includes(pad)) companions.push(pad);
    }
  }

  private static is_old(press: PadPress): boolean {
    return (
      Engine.get_physics_frames() > press.tick + PadTwins.ECHO_TICKS &&
      Engine.get_process_frames() > press.frame + PadTwins.ECHO_FRAMES
    );
  }

  private merge_if_twins(pad: int, other: int): void {
    if (this.first_ids.has(pad) || this.first_id(other) === pad || !this.may_be_twins(pad, other)) return;
    this.first_ids.set(pad, this.first_id(other));
    this.paired.emit();
  }

  private part(second: int): void {
    const first = this.first_id(second);
    this.first_ids.erase(second);
    this.parted.emit(first);
  }

  private may_be_twins(pad: int, other: int): boolean {
    return this.has_accompanied(pad, other) && this.has_accompanied(other, pad);
  }

  /** Whether `pad` has made each of the presses that `other` has. */
  private has_accompanied(pad: int, other: int): boolean {
    if (!this.companions.has(other)) return true;
    const companions: int[] = this.companions.get(other);
    return companions.includes(pad);
  }
}
