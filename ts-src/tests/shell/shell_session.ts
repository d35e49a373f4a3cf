import { Buttons } from '../../core/buttons';
import { LaunchOptions } from '../../core/launch/launch_options';
import { CommandLine } from '../../shell/app/command_line';
import { Manifests } from '../../shell/files/manifests';
import { SessionSuite } from './support/session_suite';

/** A run's files: the arguments that name them, and what ends up in them. */
export class _ShellSession extends SessionSuite {
  private static readonly REPLAY: string =
    '{"format": 1,\n"mode": "code_city_brawl", "seed": 7,\n"inputs": [[[2, "right"], [1, "jump"]]]}';

  private folder: DirAccess | null = null;

  before_each(): void {
    this.folder = DirAccess.create_temp('hoppy session');
  }

  test_leaving_in_mid_run_still_ends_the_trace_and_saves_the_replay(): void {
    this.start(this.options_for([`--trace=${this.path('trace')}`, `--record=${this.path('run')}`]));
    this.play(2);
    this.flick(Key.KEY_SPACE);
    this.play(2);
    this.stop();
    const end = `{"tick":4,"type":"end","result":"unfinished","score":1500,"hash":${this.game.state_hash()}}`;
    this.equal(this.read('trace'), '{"tick":0,"type":"ready"}\n{"tick":3,"type":"jump"}\n' + end + '\n', 'the trace');
    this.start(this.options_for([`--replay=${this.path('run')}`, `--trace=${this.path('again')}`]));
    this.equal(this.play(4), [0, 0, Buttons.JUMP, 0], 'the frames played back');
    this.equal(this.read('again'), this.read('trace'), "the replay's trace");
  }

  test_a_defeat_ends_the_files_and_a_retry_takes_the_end_back(): void {
    const files = ['trace', 'hashes', 'record'].map((flag: string): string => `--${flag}=${this.path(flag)}`);
    this.start(this.options_for(files));
    const results: string[] = [];
    this.session().ended.connect((result: string) => {
      results.push(result);
    });
    this.devices.key(Key.KEY_E, true);
    this.play(3);
    this.check(this.read('trace').contains('"tick":1,"type":"end","result":"defeat"'), 'the trace ends at the defeat');
    this.equal(this.read('hashes').count('\n'), 2, 'the hashes of ticks 0 and 1');
    this.devices.key(Key.KEY_E, false);
    this.flick(Key.KEY_SPACE);
    this.play(1);
    this.flick(Key.KEY_E);
    this.play(1);
    this.stop();
    this.equal(results, ['defeat', 'defeat'], 'the results announced');
    const end = `{"tick":5,"type":"end","result":"defeat","score":1500,"hash":${this.game.state_hash()}}`;
    this.equal(this.read('trace'), '{"tick":0,"type":"ready"}\n{"tick":4,"type":"jump"}\n' + end + '\n', 'the trace');
    this.equal(this.read('hashes').count('\n'), 6, 'the hashes of ticks 0 to 5');
    this.equal(
      this.options_for([`--replay=${this.path('record')}`]).replay!.tracks[0].lengths,
      [3, 1, 1],
      'the replay',
    );
  }

  test_a_replay_ignores_devices_and_focus_until_it_ends(): void {
    this.write(_ShellSession.REPLAY.to_utf8_buffer());
    this.start(this.options_for([`--replay=${this.path('run')}`]));
    this.lose_focus();
    this.flick(Key.KEY_J);
    this.session().press(Buttons.ATTACK);
    this.equal(this.play(4), [Buttons.RIGHT, Buttons.RIGHT, Buttons.JUMP, 0], 'the frames');
    this.flick(Key.KEY_J);
    this.equal(this.play(1), [Buttons.ATTACK], 'the frame once the watcher has the controls');
  }

  test_a_replay_saved_by_windows_reads_the_same(): void {
    const text = char(0xfeff) + _ShellSession.REPLAY.replaceAll('\n', '\r\n').to_upper();
    for (const bytes of [text.to_utf8_buffer(), text.to_utf16_buffer()]) {
      this.write(bytes);
      const options = this.options_for([`--replay=${this.path('run')}`]);
      this.equal(options.setup.run_seed, 7, 'the seed');
      this.equal(options.replay!.tracks[0].frames, [Buttons.RIGHT, Buttons.JUMP], 'the inputs');
    }
  }

  test_a_bad_replay_is_named_with_its_cause(): void {
    const argument = `--replay=${this.path('run')}`;
    this.expect_refusal([argument], 'run: there is no such file');
    this.write(PackedByteArray());
    this.expect_refusal([argument], 'run: the file is empty');
    this.write(_ShellSession.REPLAY.left(30).to_utf8_buffer());
    this.expect_refusal([argument], 'run: not valid JSON near line 2');
    this.write(_ShellSession.REPLAY.replaceAll('[2,', '[2000000,').to_utf8_buffer());
    this.expect_refusal([argument], 'run: inputs[0][1]: takes the replay past its limit');
    this.write(
      _ShellSession.REPLAY.split('[[[2,')
        .join('[' + '[], '.repeat(100000) + '[[2,')
        .to_utf8_buffer(),
    );
    this.expect_refusal([argument], 'run: inputs: Code City Brawl is not built for 100001 players');
  }

  test_a_recording_goes_through_a_link(): void {
    this.write(PackedByteArray());
    // Windows lets few users make one.
    const is_linked = this.folder!.create_link(this.path('run'), this.path('link')) === Error.OK;
    this.start(this.options_for([`--record=${this.path(is_linked ? 'link' : 'run')}`]));
    this.play(2);
    this.stop();
    this.check(this.read('run').contains('"ticks": 2'), 'the file behind the link has it');
  }

  test_a_file_that_cannot_be_written_is_refused_before_play(): void {
    this.write(_ShellSession.REPLAY.to_utf8_buffer());
    const run = this.path('run');
    this.expect_refusal([`--trace=${this.path('none/trace')}`], 'none/trace: its folder does not exist');
    this.expect_refusal([`--record=${this.path('')}`], 'it is a folder');
    this.expect_refusal([`--replay=${run}`, `--record=${run}`], 'another argument names the same file');
    this.expect_refusal(
      [`--record=${run}`, '--mode=code_city_brawl', '--players=3'],
      '--players: Code City Brawl is not built for 3',
    );
    this.equal(this.read('run'), _ShellSession.REPLAY, 'the file that was named');
  }

  private path(file_name: string): string {
    return this.folder!.get_current_dir().path_join(file_name);
  }

  private read(file_name: string): string {
    return FileAccess.get_file_as_string(this.path(file_name));
  }

  private write(bytes: PackedByteArray): void {
    FileAccess.open(this.path('run'), FileAccess.WRITE)!.store_buffer(bytes);
  }

  private options_for(words: string[]): LaunchOptions {
    const parsed = CommandLine.read(PackedStringArray(words), Manifests.load_routes());
    this.equal(parsed.problem, '', 'the problem with the arguments');
    return parsed.options;
  }

  private expect_refusal(words: string[], cause: string): void {
    const problem = CommandLine.read(PackedStringArray(words), Manifests.load_routes()).problem;
    this.check(problem.contains(cause), `"${problem}" says "${cause}"`);
  }
}
