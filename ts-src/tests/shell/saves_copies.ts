import { Progress } from '../../core/saves/progress';
import { ProgressReader } from '../../core/saves/progress_reader';
import { ProgressWriter } from '../../core/saves/progress_writer';
import { InputBindings } from '../../shell/saves/input_bindings';
import { ProgressStore } from '../../shell/saves/progress_store';
import { SaveFile } from '../../shell/saves/save_file';
import { SaveFolder } from '../../shell/saves/save_folder';
import { SaveSuite } from './support/save_suite';

/** Two copies of the game on one folder. `tests/saves/copies.slow.test.ts` has real processes. */
export class _SavesCopies extends SaveSuite {
  test_a_copy_that_was_open_all_along_keeps_what_the_other_earned(): void {
    const idle = this.on_disk();
    const busy = this.on_disk();
    const runner = ProgressStore.of(busy).progress.open_record('runner', 'normal');
    runner.note_score(837);
    runner.figures.keep_highest('best_metres', 402);
    runner.figures.add('coins', 90);
    ProgressStore.of(busy).progress.open_record('platformer', 'normal').clear_stage('clover_meadow', 'A');
    ProgressStore.of(busy).store_progress();
    const weak = ProgressStore.of(idle).progress.open_record('runner', 'normal');
    weak.note_score(84);
    weak.figures.keep_highest('best_metres', 40);
    weak.figures.add('coins', 6);
    // The second also replaces the backup.
    for (const _time of range(2)) ProgressStore.of(idle).store_progress();
    const progress = ProgressStore.of(this.on_disk()).progress;
    const kept = progress.record_of('runner', 'normal');
    const figures = [kept.best_score, kept.figures.amount('best_metres'), kept.figures.amount('coins')];
    this.equal(figures, [837, 402, 96], 'the score, the distance and the coins');
    this.equal(progress.record_of('platformer', 'normal').rank_in('clover_meadow'), 'A', 'the level');
  }

  test_each_copy_stores_only_the_settings_and_keys_that_it_changed(): void {
    const first = this.on_disk();
    const second = this.on_disk();
    first.settings.change('master_volume', 40);
    this.bind(first, 'jump', Key.KEY_P);
    first.store_settings();
    second.settings.change('shake', 0);
    this.bind(second, 'attack', Key.KEY_O);
    second.store_settings();
    first.settings.change('flash', 10);
    first.store_settings();
    const settings = this.on_disk().settings;
    this.equal(
      [settings.value('master_volume'), settings.value('shake'), settings.value('flash')],
      [40, 0, 10],
      'values',
    );
    const keys = [settings.keyboard.codes_of('jump')[0], settings.keyboard.codes_of('attack')[0]];
    this.equal(keys, [Key.KEY_P, Key.KEY_O], 'the keys');
  }

  test_the_lock_of_a_copy_that_was_killed_is_taken_over(): void {
    const now_ms = int(Time.get_unix_time_from_system() * 1000.0);
    // One from just now, and one from a clock that has since been put back.
    for (const claimed_ms of [now_ms - 1900, now_ms + 3600000]) {
      this.put(`progress.json.lock-${claimed_ms}-1-1`, '{"format": 3, "rec'.to_utf8_buffer());
    }
    const folder = this.on_disk();
    ProgressStore.of(folder).progress.open_record('runner', 'normal').note_score(84);
    this.check(ProgressStore.of(folder).store_progress() && folder.notices.length === 0, 'it saves');
    this.equal(DirAccess.get_files_at(this.path_of('')), PackedStringArray(['progress.json']), 'the files');
  }

  test_a_copy_that_stalls_until_its_lock_is_taken_over_merges_again(): void {
    const reader = new ProgressReader();
    const stalled = new SaveFile(this.path_of('progress.json'), reader, 64);
    const is_stored = stalled.update((has_stored: boolean): string => {
      if (!has_stored) this.take_over_and_save();
      const progress: Progress = has_stored ? reader.progress : new Progress();
      progress.open_record('runner', 'easy').note_score(10);
      return ProgressWriter.progress_text(progress);
    });
    const kept = ProgressStore.of(this.on_disk()).progress;
    const scores = [kept.record_of('runner', 'easy').best_score, kept.record_of('runner', 'hard').best_score];
    this.equal([is_stored, scores], [true, [10, 20]], 'both records');
  }

  /** As another copy does once the lease has run out. */
  private take_over_and_save(): void {
    for (const claim of DirAccess.get_files_at(this.path_of(''))) DirAccess.remove_absolute(this.path_of(claim));
    const other = this.on_disk();
    ProgressStore.of(other).progress.open_record('runner', 'hard').note_score(20);
    ProgressStore.of(other).store_progress();
  }

  private bind(folder: SaveFolder, action: string, key: Key): void {
    const keys = InputBindings.in_force(folder.settings, false);
    keys.bind(keys.first_slot_of(action), key);
    folder.settings.change_bindings(false, keys.codes);
  }
}
