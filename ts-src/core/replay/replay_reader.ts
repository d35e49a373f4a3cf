import { ButtonNames } from '../button_names';
import { FieldReader } from '../field_reader';
import { JsonValue } from '../json_value';
import { Routes } from '../launch/routes';
import { RunSetup } from '../run_setup';
import { Words } from '../words';
import { InputTrack } from './input_track';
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
    'assists',
    'rules_version',
    'result',
    'note',
    'inputs',
  ];
  private static readonly LONGEST_BUTTON_TEXT: int = 200;

  replay: Replay = new Replay();
  warnings: string[] = [];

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
    this.read_assists(json.field('assists'));
    this.read_outcome(json);
    this.read_inputs(json.field('inputs'));
    this.read_players(json.field('players'), routes);
  }

  /** The game must take both those who start and all who ever play. */
  private read_players(players: JsonValue, routes: Routes): void {
    const setup = this.replay.setup;
    const seats = this.replay.tracks.size();
    setup.players = seats;
    if (this.problem !== '') return;
    const refusal = routes.refusal(setup);
    this.problem = refusal.begins_with('players:') ? `inputs${refusal.trim_prefix('players')}` : refusal;
    if (this.problem !== '' || !players.is_given()) return;
    if (players.is_whole(1, seats)) {
      setup.players = int(players.amount);
      this.problem = routes.refusal(setup);
    } else {
      this.refuse('players', `from 1 to ${seats}, the number of lists in inputs`, players);
    }
  }

  /** A misspelt field would otherwise fall back to its default without a word. */
  private check_field_names(json: JsonValue): void {
    for (const field_name of json.names) {
      if (!ReplayReader.FIELDS.has(field_name)) this.warnings.append(`${field_name}: no such field; it is ignored`);
      else if (json.names.count(field_name) > 1) this.fail(field_name, 'is given twice');
    }
  }

  private read_setup(json: JsonValue): void {
    const setup = this.replay.setup;
    if (!json.field('mode').is_given()) this.refuse('mode', 'the name of a game', json.field('mode'));
    setup.mode = this.read_name(json, 'mode', '');
    setup.variant = this.read_name(json, 'variant', setup.variant);
    setup.difficulty = this.read_name(json, 'difficulty', setup.difficulty);
    setup.start = Words.joined(Words.split_up(this.read_name(json, 'start', '')), '');
    setup.run_seed = this.read_count(json, 'seed', setup.run_seed);
  }

  private read_assists(assists: JsonValue): void {
    if (assists.is_given() && assists.kind !== 'object' && assists.kind !== 'list') {
      this.refuse('assists', 'an object', assists);
    }
    if (assists.items.size() > assists.names.count('extra_hearts')) this.fail('assists', 'can hold only extra_hearts');
    const hearts = assists.field('extra_hearts');
    if (hearts.is_whole(0, RunSetup.MAX_EXTRA_HEARTS)) this.replay.setup.extra_hearts = int(hearts.amount);
    else if (hearts.is_given()) this.refuse('assists.extra_hearts', `from 0 to ${RunSetup.MAX_EXTRA_HEARTS}`, hearts);
  }

  private read_outcome(json: JsonValue): void {
    this.replay.rules_version = this.read_count(json, 'rules_version', Replay.UNKNOWN_RULES);
    this.replay.result = this.read_name(json, 'result', '');
    if (this.replay.result !== '' && !Replay.RESULTS.has(this.replay.result)) {
      this.refuse('result', Words.choices(Replay.RESULTS), json.field('result'));
    }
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

  private read_inputs(inputs: JsonValue): void {
    if (inputs.kind !== 'list' || inputs.items.is_empty()) {
      this.refuse('inputs', 'one list for each player, as in [[[30, "right"]]]', inputs);
      return;
    }
    for (const seat of range(inputs.items.size())) {
      if (this.problem === '') this.replay.tracks.append(this.read_track(inputs.items[seat], `inputs[${seat}]`));
    }
  }

  private read_track(stretches: JsonValue, place: string): InputTrack {
    const track = new InputTrack();
    if (stretches.kind !== 'list') this.refuse(place, "one player's list of [ticks, buttons] pairs", stretches);
    for (const index of range(stretches.items.size())) {
      if (this.problem !== '') break;
      this.read_stretch(stretches.items[index], `${place}[${index}]`, track);
    }
    return track;
  }

  private read_stretch(pair: JsonValue, place: string, track: InputTrack): void {
    if (pair.kind !== 'list' || pair.items.size() !== 2) {
      this.refuse(place, 'a pair such as [30, "right"], inside its player\'s list', pair);
      return;
    }
    const ticks = pair.items[0];
    const ticks_left = Replay.MAX_TICKS - track.total_ticks;
    if (ticks.kind === 'number' && ticks.amount > ticks_left) {
      this.fail(place, 'takes the replay past its limit of 2,000,000 ticks');
    } else if (ticks.is_whole(0, ticks_left)) {
      track.add(int(ticks.amount), this.read_buttons(pair.items[1], `${place}[1]`));
    } else {
      this.refuse(`${place}[0]`, 'a whole number of ticks, 0 or more', ticks);
    }
  }

  private read_buttons(held: JsonValue, place: string): int {
    if (held.kind !== 'text' || len(held.text) > ReplayReader.LONGEST_BUTTON_TEXT) {
      this.refuse(place, 'the held buttons, such as "jump up" or ""', held);
      return 0;
    }
    const words = Words.split_up(held.text);
    const known = ButtonNames.all();
    for (const word of words) {
      if (known.has(word)) continue;
      this.fail(place, `there is no button ${Words.quoted(word)}; use ${Words.choices(known)}`);
    }
    return ButtonNames.to_frame(words);
  }
}
