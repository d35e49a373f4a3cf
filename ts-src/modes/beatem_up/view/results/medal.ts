import { Easing } from '../../../../stagecraft/easing';

/** A district's rank on a rosette. */
export class BrawlMedal extends Control {
  private static readonly POP_TICKS: int = 14;

  @onready letter: Label = this.get_node('%Letter') as Label;
  @onready caption: Label = this.get_node('%Caption') as Label;
  @onready private rosette: Control = this.get_node('%Rosette') as Control;

  award(rank: string, caption: string): void {
    this.letter.text = rank;
    this.caption.text = caption;
  }

  pop_in(ticks: int): void {
    this.rosette.visible = ticks > 0;
    if (ticks > 0) this.rosette.scale = gd.ops.mul(Vector2.ONE, Easing.overshoot(ticks, 0, BrawlMedal.POP_TICKS));
  }
}
