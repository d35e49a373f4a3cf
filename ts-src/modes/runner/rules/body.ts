import { Buttons } from '../../../core/buttons';
import { move_toward } from '../../../core/math';
import { Tape } from '../../../core/tape';
import * as RunnerTuning from '../content/tuning';
import { RunnerTrack } from './track';

/** Hoppy's movement: the jump, the slide and the dive, with coyote time and a jump buffer. */
export class RunnerBody {
  x: float = 0.0;
  /** The height of Hoppy's feet. */
  y: float = 0.0;
  speed_y: float = 0.0;
  is_grounded: boolean = true;
  slide_ticks: int = 0;
  is_diving: boolean = false;
  /** Whether releasing jump shortens this rise: true for a jump, false for a rescue from a pit. */
  private can_cut_rise: boolean = false;
  private coyote_ticks: int = RunnerTuning.COYOTE_TICKS;
  private buffer_ticks: int = 0;
  private last_frame: int = 0;

  /** Returns the move that began on this tick: `jump`, `dive`, `slide`, `land` or an empty string. */
  step(frame: int, speed: float, track: RunnerTrack): string {
    const pressed = frame & ~this.last_frame;
    const was_sliding = this.is_sliding();
    const was_grounded = this.is_grounded;
    this.last_frame = frame;
    this.x += speed;
    const move = this.apply_input(pressed);
    this.fall(Buttons.holds(frame, Buttons.JUMP | Buttons.UP), track);
    this.slide(frame, pressed, track);
    if (this.is_sliding() && !was_sliding) return 'slide';
    return this.is_grounded && !was_grounded ? 'land' : move;
  }

  /** One tick on the rocket, which ignores input. */
  fly(frame: int, speed: float): void {
    this.launch(0.0);
    this.last_frame = frame;
    this.x += speed;
    this.y = move_toward(this.y, RunnerTuning.ROCKET_HEIGHT_PX, RunnerTuning.ROCKET_CLIMB);
  }

  launch(speed_y: float): void {
    this.speed_y = speed_y;
    this.is_grounded = false;
    this.is_diving = false;
    this.can_cut_rise = false;
    this.slide_ticks = 0;
    this.coyote_ticks = 0;
    this.buffer_ticks = 0;
  }

  is_sliding(): boolean {
    return this.slide_ticks > 0;
  }

  height(): float {
    return this.is_sliding() || this.is_diving ? RunnerTuning.SLIDING_PX : RunnerTuning.STANDING_PX;
  }

  /** Deep in a pit, or against its far wall. */
  has_fallen(track: RunnerTrack): boolean {
    if (this.y >= 0.0 || this.speed_y > 0.0) return false;
    return this.y <= -RunnerTuning.PIT_DEPTH_PX || !track.is_over_pit(this.x);
  }

  sync(tape: Tape): void {
    this.x = tape.real(this.x);
    this.y = tape.real(this.y);
    this.speed_y = tape.real(this.speed_y);
    this.is_grounded = tape.flag(this.is_grounded);
    this.slide_ticks = tape.whole(this.slide_ticks);
    this.is_diving = tape.flag(this.is_diving);
    this.can_cut_rise = tape.flag(this.can_cut_rise);
    this.coyote_ticks = tape.whole(this.coyote_ticks);
    this.buffer_ticks = tape.whole(this.buffer_ticks);
    this.last_frame = tape.whole(this.last_frame);
  }

  private apply_input(pressed: int): string {
    const wants_jump = Buttons.holds(pressed, Buttons.JUMP | Buttons.UP);
    this.buffer_ticks = wants_jump ? RunnerTuning.JUMP_BUFFER_TICKS + 1 : Math.max(this.buffer_ticks - 1, 0);
    if (this.buffer_ticks > 0 && this.coyote_ticks > 0) {
      this.launch(RunnerTuning.JUMP_SPEED);
      this.can_cut_rise = true;
      return 'jump';
    }
    // No dive inside a pit, where it would cancel the rescue.
    if (this.is_grounded || this.is_diving || this.y < 0.0 || !Buttons.holds(pressed, Buttons.DOWN)) return '';
    this.launch(-RunnerTuning.DIVE_SPEED);
    this.is_diving = true;
    return 'dive';
  }

  private fall(holds_jump: boolean, track: RunnerTrack): void {
    const is_cut = this.can_cut_rise && this.speed_y > 0.0 && !holds_jump;
    const gravity: float = is_cut ? RunnerTuning.HOP_GRAVITY : RunnerTuning.GRAVITY;
    const floor_y = track.floor_under(this.x, this.y + RunnerTuning.STEP_UP_PX);
    this.y += this.speed_y - gravity / 2.0;
    this.speed_y -= gravity;
    const was_grounded = this.is_grounded;
    this.is_grounded = this.speed_y <= 0.0 && this.y <= floor_y;
    if (!this.is_grounded) {
      if (!was_grounded) this.coyote_ticks = Math.max(this.coyote_ticks - 1, 0);
      return;
    }
    this.y = floor_y;
    this.speed_y = 0.0;
    this.can_cut_rise = false;
    this.coyote_ticks = RunnerTuning.COYOTE_TICKS;
  }

  private slide(frame: int, pressed: int, track: RunnerTrack): void {
    if (!this.is_grounded) {
      this.slide_ticks = 0;
    } else if (this.is_diving || Buttons.holds(pressed, Buttons.DOWN)) {
      this.slide_ticks = RunnerTuning.SLIDE_TICKS;
      this.is_diving = false;
    } else if (this.slide_ticks > 1) {
      this.slide_ticks -= 1;
    } else {
      // The slide continues while standing up would hit a hazard.
      const is_covered = this.is_sliding() && track.hazard_at(this.x, this.y, RunnerTuning.STANDING_PX) !== null;
      this.slide_ticks = is_covered || Buttons.holds(frame, Buttons.DOWN) ? 1 : 0;
    }
  }
}
