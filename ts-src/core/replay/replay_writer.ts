import { ButtonNames } from '../button_names';
import { range } from '../math';
import { PointerFrames } from '../pointer_frames';
import { RunSetup } from '../run_setup';
import { Words } from '../words';
import { Checkpoint } from './checkpoint';
import { InputTrack } from './input_track';
import { Replay } from './replay';

/** Writes a replay as JSON with one stretch on each line, so that a person can cut it down to a bug report. */
export class ReplayWriter {
  /** Beyond this many, stretches are written without whitespace, to keep the file under the size limit. */
  private static readonly MAX_SPACED_STRETCHES: int = 100000;

  static to_text(replay: Replay): string {
    const fields = ReplayWriter.setup_fields(replay);
    if (replay.result !== '') fields.push(`"result": "${replay.result}"`);
    if (replay.has_score()) fields.push(`"ticks": ${replay.ticks}`, `"score": ${replay.score}`);
    let stretches: int = 0;
    for (const track of replay.tracks) stretches += track.frames.length;
    const is_spaced = stretches <= ReplayWriter.MAX_SPACED_STRETCHES;
    const tracks: string[] = [];
    for (const track of replay.tracks) tracks.push(ReplayWriter.track_text(track, is_spaced));
    fields.push(`"inputs": [${tracks.join(', ')}]`);
    const checkpoints: string[] = [];
    for (const checkpoint of replay.checkpoints) checkpoints.push(ReplayWriter.checkpoint_text(checkpoint));
    if (checkpoints.length > 0) fields.push(`"checkpoints": ${ReplayWriter.list_text(checkpoints)}`);
    return '{\n  ' + fields.join(',\n  ') + '\n}\n';
  }

  private static setup_fields(replay: Replay): string[] {
    const setup = replay.setup;
    const fields: string[] = [
      `"format": ${Replay.FORMAT}`,
      `"mode": ${Words.json(setup.mode)}`,
      `"variant": ${Words.json(setup.variant)}`,
      `"seed": ${setup.run_seed}`,
      `"difficulty": "${setup.difficulty}"`,
    ];
    if (setup.players !== replay.tracks.length) fields.push(`"players": ${setup.players}`);
    if (setup.start !== '') fields.push(`"start": ${Words.json(setup.start)}`);
    const levels = setup.levels.map((level: string): string => Words.json(level));
    if (levels.length > 0) fields.push(`"levels": [${levels.join(', ')}]`);
    const assists: string[] = [];
    if (setup.extra_hearts > 0) assists.push(`"extra_hearts": ${setup.extra_hearts}`);
    if (setup.game_speed < RunSetup.FULL_SPEED) assists.push(`"game_speed": ${setup.game_speed}`);
    fields.push(assists.length === 0 ? '"assists": {}' : `"assists": { ${assists.join(', ')} }`);
    if (setup.rules_version !== RunSetup.NEWEST_RULES) fields.push(`"rules_version": ${setup.rules_version}`);
    return fields;
  }

  private static track_text(track: InputTrack, is_spaced: boolean): string {
    const endings: Record<int, string> = {};
    const pairs: string[] = [];
    for (const index of range(track.frames.length)) {
      const frame = track.frames[index];
      if (!(frame in endings)) {
        endings[frame] = `,${is_spaced ? ' ' : ''}"${ReplayWriter.frame_text(frame)}"]`;
      }
      pairs.push('[' + String(track.lengths[index]) + endings[frame]);
    }
    return is_spaced ? ReplayWriter.list_text(pairs) : '[' + pairs.join(',') + ']';
  }

  private static frame_text(frame: int): string {
    const words = ButtonNames.of_frame(frame);
    if (PointerFrames.is_down(frame)) words.push(`at ${PointerFrames.x_of(frame)},${PointerFrames.y_of(frame)}`);
    if (PointerFrames.is_cancel(frame)) words.push('cancel');
    return words.join(' ');
  }

  private static checkpoint_text(checkpoint: Checkpoint): string {
    const points: string[] = [];
    for (const index of range(1, checkpoint.positions.length, 2)) {
      points.push(`[${checkpoint.positions[index - 1]}, ${checkpoint.positions[index]}]`);
    }
    return `{"tick": ${checkpoint.tick}, "score": ${checkpoint.score}, "positions": [${points.join(', ')}]}`;
  }

  private static list_text(lines: string[]): string {
    return lines.length === 0 ? '[]' : '[\n    ' + lines.join(',\n    ') + '\n  ]';
  }
}
