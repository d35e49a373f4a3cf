import { RecordedRun } from '../../core/replay/recorded_run';
import { Tape } from '../../core/tape';
import { ModeSuite } from './suite';

/** The cases that every game's rules must pass. */
export abstract class ModeSelftest extends ModeSuite {
  private static readonly TICKS: int = 600;

  passing_line(): string {
    return 'SELFTEST OK';
  }

  test_the_same_seed_and_inputs_play_the_same_run(): void {
    const hashes: int[] = [];
    for (const _attempt of range(2)) {
      const run = this.rules(7);
      hashes.push(run.simulation.state_hash());
      run.play(this.bot_for(run), ModeSelftest.TICKS);
      hashes.push(run.simulation.state_hash());
    }
    this.check(hashes[1] !== hashes[0], 'playing changes the state');
    this.equal(hashes[3], hashes[1], 'the state after the second run');
  }

  test_a_run_restored_from_a_snapshot_goes_on_as_the_original(): void {
    const run = this.rules(7);
    const bot = this.bot_for(run);
    run.play(bot, ModeSelftest.TICKS);
    const tape = new Tape();
    run.simulation.sync(tape);
    tape.rewind();
    const twin = this.rules(7);
    twin.simulation.sync(tape);
    for (const _tick of range(ModeSelftest.TICKS)) {
      const frame = bot.next_frame();
      run.step(frame);
      twin.step(frame);
    }
    this.equal(twin.simulation.state_hash(), run.simulation.state_hash(), 'the restored state');
  }

  test_a_recording_replays_to_the_same_end(): void {
    const first = this.rules(7);
    const original = new RecordedRun(first.simulation, first.setup);
    original.bots.push(this.bot_for(first));
    while (!original.is_over() && first.simulation.tick < ModeSelftest.TICKS) {
      const frames = original.bot_frames();
      while (frames.length < first.setup.players) frames.push(0);
      original.step(frames);
    }
    const replayed = new RecordedRun(this.rules(7).simulation, first.setup);
    replayed.play_back(original.recording);
    while (!replayed.is_over()) replayed.step(replayed.bot_frames());
    this.equal(replayed.end_event(), original.end_event(), 'the end of the replay');
  }
}
