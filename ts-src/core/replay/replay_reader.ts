import { FieldReader } from '../field_reader';
import { JsonValue } from '../json_value';
import { ModeManifest } from '../launch/mode_manifest';
import { Routes } from '../launch/routes';
import { count_of } from '../lists';
import { RunSetup } from '../run_setup';
import { trim_prefix } from '../texts';
import { Words } from '../words';
import { Checkpoint } from './checkpoint';
import { InputsReader } from './inputs_reader';
import { Replay } from './replay';

/** Turns JSON into a replay that the game can play, or says which field is wrong and why. */
export class ReplayReader extends FieldReader {
  private static readonly FIELDS: string[] = [
    'format',
    'mode',
    'variant',
    'seed',
    'difficulty',
    'players',
    'start',
    'levels',
    'assists',
    'rules_version',
    'result',
    'ticks',
    'score',
    'note',
    'inputs',
    'checkpoints',
  ];
  private static readonly MAX_WARNINGS: int = 10;
  private static readonly MAX_LEVELS: int = 999;
  private static readonly LONGEST_FILE_NAME: int = 255;
  /** For scores and positions. */
  private static readonly LARGEST_FIGURE: int = 999999999999;

  replay: Replay = new Replay();
  warnings: string[] = [];
  /** The game lacks something that the replay asks for. The file itself may be valid. */
  is_unplayable: boolean = false;

  constructor(json: JsonValue, routes: Routes) {
    super();
    if (json.kind !== 'object') {
      this.problem = `a replay must be an object with format, mode and inputs, but this is ${json.describe()}`;
      return;
    }
    const format = json.field('format');
    if (!format.is_whole(Replay.FORMAT, Replay.FORMAT)) {
      this.refuse('format', `${Replay.FORMAT}, the only format that this game reads`, format);
      return;
    }
    this.check_field_names(json);
    this.read_setup(json);
    this.read_levels(json.field('levels'), routes);
    this.read_assists(json.field('assists'));
    const manifest = routes.named(this.replay.setup.mode);
    if (manifest !== null && !manifest.has_hearts) this.replay.setup.extra_hearts = 0;
    this.read_outcome(json);
    this.read_checkpoints(json.field('checkpoints'));
    this.read_players(json.field('players'), json.field('inputs'), routes);
    if (this.problem !== '') return;
    const inputs = new InputsReader(json.field('inputs'));
    this.replay.tracks = inputs.tracks;
    this.problem = inputs.problem;
  }

  /** Both the starting player count and the total must be counts that the game takes. */
  private read_players(players: JsonValue, inputs: JsonValue, routes: Routes): void {
    if (inputs.kind !== 'list' || inputs.count === 0) {
      this.refuse('inputs', 'one list for each player, as in [[[30, "right"]]]', inputs);
    }
    if (this.problem !== '') return;
    const setup = this.replay.setup;
    setup.players = inputs.count;
    const refusal = routes.refusal(setup);
    this.problem = refusal.startsWith('players:') ? `inputs${trim_prefix(refusal, 'players')}` : refusal;
    this.is_unplayable = refusal !== '';
    if (this.problem !== '' || !players.is_given()) return;
    if (players.is_whole(1, inputs.count)) {
      setup.players = Math.trunc(players.amount);
      this.problem = routes.refusal(setup);
      this.is_unplayable = this.problem !== '';
    } else {
      this.refuse('players', `from 1 to ${inputs.count}, the number of lists in inputs`, players);
    }
  }

  /** A misspelt field would otherwise fall back to its default silently. */
  private check_field_names(json: JsonValue): void {
    const names = json.names();
    for (const field_name of ReplayReader.FIELDS) {
      if (count_of(names, field_name) > 1) this.fail(field_name, 'is given twice');
    }
    for (const field_name of names) {
      if (this.warnings.length === ReplayReader.MAX_WARNINGS) break;
      if (!ReplayReader.FIELDS.includes(field_name)) this.warnings.push(`${field_name}: no such field; it is ignored`);
    }
  }

  private read_setup(json: JsonValue): void {
    const setup = this.replay.setup;
    if (!json.field('mode').is_given()) this.refuse('mode', 'the name of a game', json.field('mode'));
    setup.mode = this.read_name(json, 'mode', '');
    setup.variant = this.read_name(json, 'variant', setup.variant);
    setup.difficulty = this.read_name(json, 'difficulty', setup.difficulty);
    setup.start = Words.split_up(this.read_name(json, 'start', '')).join('');
    setup.run_seed = this.read_count(json, 'seed', setup.run_seed);
    setup.rules_version = this.read_count(json, 'rules_version', setup.rules_version);
  }

  private read_levels(levels: JsonValue, routes: Routes): void {
    const setup = this.replay.setup;
    const manifest = routes.named(setup.mode);
    if (levels.is_given()) {
      for (const level of this.read_list('levels', levels, ReplayReader.MAX_LEVELS)) {
        const file = level.text_or('');
        if (file === '' || [...file].length > ReplayReader.LONGEST_FILE_NAME || setup.levels.includes(file)) {
          this.refuse('levels', "a list of the levels' file names, each once", level);
        }
        setup.levels.push(file);
      }
    } else if (manifest !== null && setup.rules_version !== RunSetup.NEWEST_RULES) {
      setup.levels = manifest.levels.of_numbered_run(setup.start);
    }
  }

  private read_assists(assists: JsonValue): void {
    if (assists.is_given() && assists.kind !== 'object' && assists.kind !== 'list') {
      this.refuse('assists', 'an object', assists);
    }
    const names = assists.names();
    if (assists.count > count_of(names, 'extra_hearts') + count_of(names, 'game_speed')) {
      this.fail('assists', 'can hold only extra_hearts and game_speed');
    }
    const setup = this.replay.setup;
    const hearts = assists.field('extra_hearts');
    if (hearts.is_given()) {
      setup.extra_hearts = this.read_whole('assists.extra_hearts', hearts, 0, RunSetup.MAX_EXTRA_HEARTS);
    }
    const speed = assists.field('game_speed');
    if (speed.is_given()) setup.game_speed = this.read_whole('assists.game_speed', speed, 1, RunSetup.FULL_SPEED);
  }

  private read_outcome(json: JsonValue): void {
    const replay = this.replay;
    replay.result = this.read_name(json, 'result', '');
    if (replay.result !== '' && !Replay.RESULTS.includes(replay.result)) {
      this.refuse('result', Words.choices(Replay.RESULTS), json.field('result'));
    }
    const ticks = this.read_count(json, 'ticks', Replay.UNKNOWN_TICKS);
    if (!json.field('score').is_given()) return;
    replay.score = this.read_figure('score', json.field('score'));
    if (replay.result !== '') replay.ticks = ticks;
  }

  private read_checkpoints(list: JsonValue): void {
    let last_tick: int = 0;
    for (const json of this.read_list('checkpoints', list, Math.floor(Replay.MAX_TICKS / Checkpoint.EVERY_TICKS))) {
      const place = `checkpoints[${this.replay.checkpoints.length}]`;
      last_tick = this.read_whole(`${place}.tick`, json.field('tick'), last_tick + 1, Replay.MAX_TICKS);
      const score = this.read_figure(`${place}.score`, json.field('score'));
      const positions = this.read_positions(`${place}.positions`, json.field('positions'));
      this.replay.checkpoints.push(new Checkpoint(last_tick, score, positions));
    }
  }

  private read_positions(place: string, list: JsonValue): int[] {
    const positions: int[] = [];
    for (const point of this.read_list(place, list, ModeManifest.MAX_PLAYERS)) {
      if (point.kind !== 'list' || point.count !== 2) this.refuse(place, 'a list of [x, y] pairs', point);
      else for (const axis of point.items()) positions.push(this.read_figure(place, axis));
    }
    return positions;
  }

  private read_figure(place: string, value: JsonValue): int {
    return this.read_whole(place, value, -ReplayReader.LARGEST_FIGURE, ReplayReader.LARGEST_FIGURE);
  }

  private read_name(json: JsonValue, field_name: string, fallback: string): string {
    const value = json.field(field_name);
    if (value.is_given() && value.kind !== 'text') this.refuse(field_name, 'a text', value);
    return Words.plain(value.text_or(fallback));
  }

  private read_count(json: JsonValue, field_name: string, fallback: int): int {
    const value = json.field(field_name);
    return value.is_given() ? this.read_whole(field_name, value, 0, Routes.MAX_SEED) : fallback;
  }
}
