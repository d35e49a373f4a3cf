import { BrawlMoves } from '../../content/moves';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';

/** Training's tools: freezing the fight, stepping it a tick at a time, and the frame data of Hoppy's move. */
export class BrawlPracticeBar extends CanvasLayer {
  change_foe_pressed = gd.signal();
  is_frozen: boolean = false;
  @onready readout: Label = this.get_node('%Readout') as Label;
  @onready private freeze_button: Button = this.get_node('%Freeze') as Button;
  private steps_due: int = 0;

  _unhandled_input(event: InputEvent): void {
    if (!this.visible) return;
    if (event.is_action_pressed('frame_freeze')) this.toggle_freeze();
    else if (event.is_action_pressed('frame_step', true)) this.step_frame();
  }

  /** Whether the game is to be stepped on this tick of the engine. */
  takes_tick(): boolean {
    if (this.steps_due === 0) return !this.is_frozen;
    this.steps_due -= 1;
    return true;
  }

  toggle_freeze(): void {
    this.set_frozen(!this.is_frozen);
  }

  step_frame(): void {
    this.set_frozen(true);
    this.steps_due += 1;
  }

  change_foe(): void {
    this.set_frozen(false);
    this.change_foe_pressed.emit();
  }

  show_phase(world: BrawlWorld): void {
    this.visible = world.variant.is_practice() && world.flow.is_fighting();
    if (!this.visible && this.is_frozen) this.set_frozen(false);
  }

  show_state(world: BrawlWorld): void {
    this.readout.text = this.frame_data(world.leader());
  }

  private set_frozen(is_frozen: boolean): void {
    this.is_frozen = is_frozen;
    this.freeze_button.text = is_frozen ? 'Play' : 'Freeze';
  }

  private frame_data(hero: BrawlPlayer): string {
    if (hero.state !== BrawlPlayer.State.ATTACK) return '';
    const move = hero.attack.move;
    const numbers = [hero.state_ticks, move.ticks, BrawlMoves.contact_tick(move)];
    return this.tr('Frame {0} of {1} · lands on {2}').format(numbers);
  }
}
