import { Buttons } from '../../../core/buttons';
import { move_toward } from '../../../core/math';
import { Tape } from '../../../core/tape';
import * as RunnerTuning from '../content/tuning';
import { RunnerTrack } from './track';

/** How Hoppy moves: the jump, the slide and the dive, with their forgiveness. */
export class RunnerBody {
  x: float = 0.0;
  /** Of his feet. */
  y: float = 0.0;
  rise: float = 0.0;
  is_grounded: boolean = true;
  slide_ticks: int = 0;
  is_diving: boolean = false;
  /** Rising from a jump of his own, which letting go cuts short. */
  private can_cut: boolean = false;
  private coyote_ticks: int = RunnerTuning.COYOTE_TICKS;
  private buffer_ticks: int = 0;
  private last_frame: int = 0;

  /** Returns what he began on this tick: `jump`, `dive`, `slide`, `land` or nothing. */
  step(frame: int, speed: float, track: RunnerTrack): string {
    const pressed = frame & ~this.last_frame;
    const was_sliding = this.is_sliding();
    const was_grounded = this.is_grounded;
    this.last_frame = frame;
    this.x += speed;
    const move = this.steer(pressed);
    this.fall(Buttons.holds(frame, Buttons.JUMP | Buttons.UP), track);
    this.slide(frame, pressed, track);
    if (this.is_sliding() && !was_sliding) return 'slide';
    return this.is_grounded && !was_grounded ? 'land' : move;
  }

  /** On a rocket, which takes no steering. */
  fly(frame: int, speed: float): void {
    this.launch(0.0);
    this.last_frame = frame;
    this.x += speed;
    this.y = move_toward(this.y, RunnerTuning.ROCKET_HEIGHT_PX, RunnerTuning.ROCKET_CLIMB);
  }

  launch(rise: float): void {
    this.rise = rise;
    this.is_grounded = false;
    this.is_diving = false;
    this.can_cut = false;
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
    if (this.y >= 0.0 || this.rise > 0.0) return false;
    return this.y <= -RunnerTuning.PIT_DEPTH_PX || !track.is_over_pit(this.x);
  }

  sync(tape: Tape): void {
    this.x = tape.real(this.x);
    this.y = tape.real(this.y);
    this.rise = tape.real(this.rise);
    this.is_grounded = tape.flag(this.is_grounded);
    this.slide_ticks = tape.whole(this.slide_ticks);
    this.is_diving = tape.flag(this.is_diving);
    this.can_cut = tape.flag(this.can_cut);
    this.coyote_ticks = tape.whole(this.coyote_ticks);
    this.buffer_ticks = tape.whole(this.buffer_ticks);
    this.last_frame = tape.whole(this.last_frame);
  }

  private steer(pressed: int): string {
    const wants_jump = Buttons.holds(pressed, Buttons.JUMP | Buttons.UP);
    this.buffer_ticks = wants_jump ? RunnerTuning.JUMP_BUFFER_TICKS + 1 : Math.max(this.buffer_ticks - 1, 0);
    if (this.buffer_ticks > 0 && this.coyote_ticks > 0) {
      this.launch(RunnerTuning.JUMP_SPEED);
      this.can_cut = true;
      return 'jump';
    }
    // Not from inside a pit, where it would undo the rescue.
    if (this.is_grounded || this.is_diving || this.y < 0.0 || !Buttons.holds(pressed, Buttons.DOWN)) return '';
    this.launch(-RunnerTuning.DIVE_SPEED);
    this.is_diving = true;
    return 'dive';
  }

  private fall(holds_jump: boolean, track: RunnerTrack): void {
    const is_cut = this.can_cut && this.rise > 0.0 && !holds_jump;
    const gravity: float = is_cut ? RunnerTuning.HOP_GRAVITY : RunnerTuning.GRAVITY;
    const floor_y = track.floor_under(this.x, this.y + RunnerTuning.SCRAMBLE_PX);
    this.y += this.rise - gravity / 2.0;
    this.rise -= gravity;
    const was_grounded = this.is_grounded;
    this.is_grounded = this.rise <= 0.0 && this.y <= floor_y;
    if (!this.is_grounded) {
      if (!was_grounded) this.coyote_ticks = Math.max(this.coyote_ticks - 1, 0);
      return;
    }
    this.y = floor_y;
    this.rise = 0.0;
    this.can_cut = false;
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
      // He never stands up into what he is sliding under.
      const is_covered = this.is_sliding() && track.hazard_at(this.x, this.y, RunnerTuning.STANDING_PX) !== null;
      this.slide_ticks = is_covered || Buttons.holds(frame, Buttons.DOWN) ? 1 : 0;
    }
  }
}
