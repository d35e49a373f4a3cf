import { Bot } from '../../../core/bot';
import { BrawlRoomTrial, type TrialRun } from '../../../modes/beatem_up/bot/room_trial';
import * as BrawlDifficulties from '../../../modes/beatem_up/content/difficulties';
import { SelectedRoom } from '../../selected_room';
import { DockPage } from '../page';
import { DockProcess } from '../process';
import { DockStyle } from '../style';
import { DockTrialMain } from './trial_main';
import { DockTrialResults } from './trial_results';

/** Has a bot play the selected room. */
@tool
export class DockRoomPage extends DockPage {
  private static readonly MAIN_PATH: string = 'res://editor/dock/room/trial_main.gd';
  private static readonly COPY_PATH: string = 'res://.godot/editor/room_trial.scn';
  /** Without it, each trial would push out one of the game's own logs. */
  private static readonly LOG_PATH: string = 'res://.godot/editor/room_trial.log';
  private static readonly HELP: string =
    'A bot plays the selected room as it stands, saved or not, from full health and with no weapon.';
  private static readonly NO_ROOM: string = 'Open a district from scenes/beatem_up/districts, and select a room.';

  @onready engine: DockProcess = this.get_node('%Engine') as DockProcess;
  @onready results: DockTrialResults = this.get_node('%Results') as DockTrialResults;
  @onready notice: Label = this.get_node('%Notice') as Label;
  @onready private room_name: Label = this.get_node('%RoomName') as Label;
  @onready private bots: OptionButton = this.get_node('%Bots') as OptionButton;
  @onready private difficulties: OptionButton = this.get_node('%Difficulties') as OptionButton;
  @onready private play_button: Button = this.get_node('%Play') as Button;
  @onready private stop_button: Button = this.get_node('%Stop') as Button;
  @onready private progress: ProgressBar = this.get_node('%Progress') as ProgressBar;
  private problems: string[] = [];
  private is_in_warning: boolean = false;

  protected set_up(): void {
    for (const name of Bot.NAMES) this.bots.add_item(name.capitalize());
    for (const difficulty of BrawlDifficulties.ALL) this.difficulties.add_item(difficulty.name.capitalize());
    this.bots.select(Bot.NAMES.indexOf('average'));
    this.difficulties.select(BrawlDifficulties.ALL.findIndex((difficulty) => difficulty.name === 'normal'));
    this.play_button.text = `Play ${BrawlRoomTrial.RUNS} Times`;
    this.progress.max_value = BrawlRoomTrial.RUNS;
    this.play_button.pressed.connect(this.play);
    this.stop_button.pressed.connect(() => this.engine.stop());
    this.engine.printed.connect(this.read_line);
    this.engine.ended.connect(this.show_end);
    EditorInterface.get_selection()!.selection_changed.connect(this.refresh_if_shown);
    EditorInterface.get_editor_undo_redo()!.history_changed.connect(this.refresh_if_shown);
    // Another scene may be opened with no change of selection.
    EditorInterface.get_editor_viewport_2d()!.child_order_changed.connect(this.refresh_later);
  }

  protected refresh(): void {
    const room = SelectedRoom.find();
    const is_running = this.engine.is_running();
    this.room_name.text = room === null ? 'No room' : DockRoomPage.name_of(room);
    this.play_button.disabled = room === null || is_running;
    this.stop_button.disabled = !is_running;
    this.progress.visible = is_running;
    this.results.visible = this.problems.length === 0 && (is_running || this.results.summary.runs.length > 0);
    this.notice.visible = !this.results.visible;
    if (this.problems.length > 0) DockStyle.say(this.notice, this.problems.join('\n'), 'error');
    else DockStyle.say(this.notice, room === null ? DockRoomPage.NO_ROOM : DockRoomPage.HELP, 'font_placeholder');
  }

  private static name_of(room: SelectedRoom): string {
    return `Room ${room.index + 1}: ${room.room.title === '' ? str(room.room.name) : room.room.title}`;
  }

  private refresh_later(): void {
    this.refresh_if_shown.call_deferred();
  }

  private play(): void {
    const room = SelectedRoom.find()!;
    const bot = Bot.NAMES[this.bots.selected];
    const difficulty = BrawlDifficulties.ALL[this.difficulties.selected].name;
    this.problems = [];
    this.progress.value = 0;
    this.results.begin(`${DockRoomPage.name_of(room)}, by the ${bot} bot on ${difficulty.capitalize()}`);
    const copy = new PackedScene();
    if (copy.pack(room.district) !== Error.OK || ResourceSaver.save(copy, DockRoomPage.COPY_PATH) !== Error.OK) {
      this.problems.push(`The scene could not be copied to ${DockRoomPage.COPY_PATH}.`);
    } else {
      const engine = ['--headless', '--no-header', '--log-file', ProjectSettings.globalize_path(DockRoomPage.LOG_PATH)];
      const project = ['--path', ProjectSettings.globalize_path('res://'), '--script', DockRoomPage.MAIN_PATH];
      const trial = [DockRoomPage.COPY_PATH, room.district.scene_file_path, str(room.index), bot, difficulty];
      this.engine.start(OS.get_executable_path(), [...engine, ...project, '--', ...trial]);
    }
    this.refresh();
  }

  private read_line(line: string, is_stderr: boolean): void {
    if (is_stderr) {
      // A message's further lines are indented.
      if (!line.startsWith(' ')) this.is_in_warning = line.startsWith('WARNING:');
      if (!this.is_in_warning) this.add_problem(line);
    } else if (line.startsWith(DockTrialMain.RUN_PREFIX)) {
      this.results.add(Marshalls.base64_to_variant(line.trim_prefix(DockTrialMain.RUN_PREFIX)) as TrialRun);
      this.progress.value = this.results.summary.runs.length;
    }
  }

  /** A script error repeats on every tick, and makes the results worthless. */
  private add_problem(line: string): void {
    if (!this.problems.includes(line)) this.problems.push(line);
    else this.engine.stop.call_deferred();
  }

  private show_end(exit_code: int): void {
    const is_early = exit_code !== DockProcess.STOPPED && this.results.summary.runs.length < BrawlRoomTrial.RUNS;
    if (is_early && this.problems.length === 0) this.problems.push(`Godot ended early, with exit code ${exit_code}.`);
    this.refresh();
  }
}
