import { ButtonNames } from '../button_names';
import { FieldReader } from '../field_reader';
import { type JsonPairs, JsonValue } from '../json_value';
import { count_of, erase } from '../lists';
import { range } from '../math';
import { PointerFrames } from '../pointer_frames';
import { Words } from '../words';
import { InputTrack } from './input_track';
import { Replay } from './replay';

/** Reads a replay's `inputs`, which may hold millions of stretches. */
export class InputsReader extends FieldReader {
  private static readonly LONGEST_BUTTON_TEXT: int = 200;

  tracks: InputTrack[] = [];
  /** A cache from button text to frame, since a replay repeats a few texts. */
  private frames: Record<string, int> = {};

  constructor(inputs: JsonValue) {
    super();
    const lists: JsonPairs[] = [];
    // The lengths first: they are quick to check, so a replay that is too long is refused at once.
    for (const seat of range(inputs.count)) {
      if (this.problem === '') lists.push(this.read_lengths(inputs.item(seat), `inputs[${seat}]`));
    }
    for (const seat of range(lists.length)) {
      if (this.problem === '') this.tracks.push(this.read_track(lists[seat], `inputs[${seat}]`));
    }
  }

  private read_lengths(stretches: JsonValue, place: string): JsonPairs {
    if (stretches.kind !== 'list') this.refuse(place, "one player's list of [ticks, buttons] pairs", stretches);
    const pairs = stretches.pairs();
    let ticks_left: float = Replay.MAX_TICKS;
    let sound: int = 0;
    for (const ticks of pairs.amounts) {
      if (ticks < 0.0 || ticks > ticks_left || Math.floor(ticks) !== ticks) break;
      ticks_left -= ticks;
      sound += 1;
    }
    if (sound < stretches.count) this.refuse_stretch(stretches.item(sound), `${place}[${sound}]`, ticks_left);
    return pairs;
  }

  private refuse_stretch(pair: JsonValue, place: string, ticks_left: float): void {
    if (pair.kind !== 'list' || pair.count !== 2) {
      this.refuse(place, 'a pair such as [30, "right"], inside its player\'s list', pair);
      return;
    }
    const ticks = pair.item(0);
    if (ticks.kind === 'number' && ticks.amount > ticks_left) {
      this.fail(place, 'takes the replay past its limit of 2,000,000 ticks');
    } else if (ticks.is_whole(0, Replay.MAX_TICKS)) {
      this.refuse(`${place}[1]`, 'the held buttons, such as "jump up" or ""', pair.item(1));
    } else {
      this.refuse(`${place}[0]`, 'a whole number of ticks, 0 or more', ticks);
    }
  }

  private read_track(pairs: JsonPairs, place: string): InputTrack {
    const track = new InputTrack();
    const lengths = pairs.amounts;
    const texts = pairs.texts;
    for (const index of range(texts.length)) {
      // The leading space keeps a text such as "constructor" apart from the members of a JavaScript object.
      const spelling = ' ' + texts[index];
      if (!(spelling in this.frames)) {
        const frame = this.read_buttons(texts[index], `${place}[${index}][1]`);
        if (this.problem !== '') break;
        this.frames[spelling] = frame;
      }
      track.add(Math.trunc(lengths[index]), this.frames[spelling]);
    }
    return track;
  }

  private read_buttons(held: string, place: string): int {
    if ([...held].length > InputsReader.LONGEST_BUTTON_TEXT) {
      this.fail(place, `names its buttons in more than ${InputsReader.LONGEST_BUTTON_TEXT} letters`);
      return 0;
    }
    const words = Words.split_up(held);
    const pointer = this.take_pointer(words, place);
    const known = ButtonNames.all();
    for (const word of words) {
      if (known.includes(word)) continue;
      this.fail(place, `there is no button ${Words.quoted(word)}; use ${Words.choices(known)}`);
    }
    return ButtonNames.to_frame(words) + pointer;
  }

  /** Removes `at X,Y` or `cancel` from the words, and returns its part of the frame. */
  private take_pointer(words: string[], place: string): int {
    if (count_of(words, 'at') + count_of(words, 'cancel') > 1) this.fail(place, 'can hold only one "at" or "cancel"');
    if (words.includes('cancel')) {
      erase(words, 'cancel');
      return PointerFrames.CANCEL;
    }
    if (!words.includes('at')) return 0;
    const point = words.splice(words.indexOf('at'), 3);
    const x = Words.to_count(point[1] ?? '');
    const y = Words.to_count(point[2] ?? '');
    if (Math.min(x, y) < 0 || Math.max(x, y) >= PointerFrames.SIDE_PX) {
      const rule = `two whole numbers from 0 to ${PointerFrames.SIDE_PX - 1}, as in "at 640,360"`;
      this.fail(place, `"at" needs ${rule}, but this is ${Words.quoted(point.join(' '))}`);
    }
    return PointerFrames.at(x, y);
  }
}
