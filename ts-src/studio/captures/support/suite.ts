import { BrawlArena } from '../../../tests/brawl_support/arena';
import { BrawlSceneRun } from '../../../tests/brawl_support/scene_run';
import { BrawlSuite } from '../../../tests/brawl_support/suite';
import { CaptureJudge } from './judge';
import { CaptureTake } from './take';

/**
 * The base of the suites that take screenshots of the brawler. A take is a fight simulated on the rules alone, which is
 * quick. The game's scene then plays the take's inputs, and only the marked ticks are drawn.
 */
export class CaptureSuite extends BrawlSuite {
  /** The view runs for this many ticks before a screenshot, so that effects that are still fading appear in it. */
  private static readonly LEAD_IN_TICKS: int = 240;
  private static readonly ROOM_TAKES: int = 5;

  /** Where the next takes start. */
  start: string = '1-1';
  /** Where `shoot_best` saves. */
  folder: string = 'code-city';
  /** The part of the screen to keep. Empty is all of it. */
  crop: Rect2i = Rect2i();
  /** Functions that set up the room. Each runs once for every take, and once more for the scene. */
  private arrangements: Callable[] = [];
  private played_frames: int = 0;

  before_each(): void {
    RenderingServer.render_loop_enabled = false;
    this.crop = Rect2i();
    this.arrangements.length = 0;
  }

  arrange(arrangement: (run: BrawlArena) => void): void {
    this.arrangements.push(arrangement);
  }

  take(bot_seed: int = 1): CaptureTake {
    const take = new CaptureTake(this.rules(this.start).world);
    take.bot_seed = bot_seed;
    for (const arrangement of this.arrangements) arrangement.call(take);
    take.frames.length = 0;
    return take;
  }

  /** Simulates several takes, and saves each of `names` from the take that scores best for it. */
  async shoot_best(names: string[], take_count: int, simulate: (take: CaptureTake) => void): Promise<void> {
    const takes: CaptureTake[] = [];
    for (const index of range(take_count)) {
      takes.push(this.take(index + 1));
      simulate(takes[index]);
    }
    const winners: CaptureTake[] = [];
    for (const name of names) winners.push(this.best_for(name, takes));
    for (const take of takes) {
      const wanted = names.filter((name: string) => winners[names.indexOf(name)] === take);
      take.marks = take.marks.filter((mark) => wanted.includes(mark.name));
      if (take.marks.length > 0) await this.shoot(take, this.folder);
    }
  }

  /** A room at the best moment of the expert bot's fights in it. */
  async shoot_room(start: string): Promise<void> {
    const name = `room_${start.replaceAll('-', '_')}`;
    this.start = start;
    await this.shoot_best([name], CaptureSuite.ROOM_TAKES, (take: CaptureTake) => this.fight(take, name));
  }

  /** Saves each of a take's marks as `FOLDER/NAME`. */
  async shoot(take: CaptureTake, folder: string): Promise<void> {
    const run = this.open_capture_scene();
    for (const mark of take.marks) {
      this.play_to(run, take, mark.after_frames);
      await this.draw_screenshot(`${folder}/${mark.name}`, this.crop);
    }
    this.check_same_fight(run, take);
  }

  /** Opens the game's scene in the state that the takes began in. */
  open_capture_scene(): BrawlSceneRun {
    const run = this.scene(this.start);
    // A picture is of one tick, and not of a blend of two.
    this.physics_interpolation = false;
    for (const arrangement of this.arrangements) arrangement.call(run);
    this.played_frames = 0;
    return run;
  }

  play_to(run: BrawlSceneRun, take: CaptureTake, after_frames: int): void {
    this.skip_to(run, take, after_frames - CaptureSuite.LEAD_IN_TICKS);
    for (const index of range(this.played_frames, after_frames)) run.step(take.frames[index]);
    this.played_frames = after_frames;
  }

  check_same_fight(run: BrawlSceneRun, take: CaptureTake): void {
    this.skip_to(run, take, take.frames.length);
    this.equal(run.world.state_hash(), take.world.state_hash(), 'the state that the scene and its rehearsal end in');
  }

  /** Steps the scene's rules, without its view. */
  private skip_to(run: BrawlSceneRun, take: CaptureTake, after_frames: int): void {
    if (after_frames <= this.played_frames) return;
    for (const index of range(this.played_frames, after_frames)) run.world.step([take.frames[index]]);
    // Only the HUD's coach depends on events from before the lead-in.
    for (const event of run.world.take_events()) run.game.hud.coach.show_event(event);
    this.played_frames = after_frames;
  }

  private fight(take: CaptureTake, name: string): void {
    // Each take starts a little later than the last, so that the enemies move differently.
    take.hold(take.bot_seed * 5);
    take.play(
      () => take.is_room_over(),
      () => take.mark(name, CaptureJudge.hit(take.world)),
    );
  }

  private best_for(name: string, takes: CaptureTake[]): CaptureTake {
    let best = takes[0];
    for (const take of takes) {
      if (take.score_of(name) > best.score_of(name)) best = take;
    }
    this.check(best.score_of(name) > CaptureJudge.UNFIT, `one of ${takes.length} takes has a moment for ${name}`);
    return best;
  }
}
