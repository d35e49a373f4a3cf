import { ButtonNames } from '../button_names';
import { RunSetup } from '../run_setup';
import { Words } from '../words';
import { Checkpoint } from './checkpoint';
import { InputTrack } from './input_track';
import { Replay } from './replay';

/** Writes a replay as JSON with one stretch on each line, so that a person can cut it down to a bug report. */
export class ReplayWriter extends RefCounted {
  /** More are written with no blanks between them, which would take the file past the size that can be read. */
  private static readonly MOST_SPACED_STRETCHES: int = 100000;

  static to_text(replay: Replay): string {
    const fields = ReplayWriter.setup_fields(replay);
    if (replay.result !== '') fields.append(`"result": "${replay.result}"`);
    if (replay.has_score()) fields.append_array([`"ticks": ${replay.ticks}`, `"score": ${replay.score}`]);
    let stretches: int = 0;
    for (const track of replay.tracks) stretches += track.frames.size();
    const is_spaced = stretches <= ReplayWriter.MOST_SPACED_STRETCHES;
    const tracks: string[] = [];
    for (const track of replay.tracks) tracks.append(ReplayWriter.track_text(track, is_spaced));
    fields.append(`"inputs": [${Words.joined(tracks, ', ')}]`);
    const checkpoints: string[] = [];
    for (const checkpoint of replay.checkpoints) checkpoints.append(ReplayWriter.checkpoint_text(checkpoint));
    if (!checkpoints.is_empty()) fields.append(`"checkpoints": ${ReplayWriter.list_text(checkpoints)}`);
    return '{\n  ' + Words.joined(fields, ',\n  ') + '\n}\n';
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
    if (setup.players !== replay.tracks.size()) fields.append(`"players": ${setup.players}`);
    if (setup.start !== '') fields.append(`"start": ${Words.json(setup.start)}`);
    const levels = setup.levels.map((level: string): string => Words.json(level));
    if (!levels.is_empty()) fields.append(`"levels": [${Words.joined(levels, ', ')}]`);
    const assists: string[] = [];
    if (setup.extra_hearts > 0) assists.append(`"extra_hearts": ${setup.extra_hearts}`);
    if (setup.game_speed < RunSetup.FULL_SPEED) assists.append(`"game_speed": ${setup.game_speed}`);
    fields.append(assists.is_empty() ? '"assists": {}' : `"assists": { ${Words.joined(assists, ', ')} }`);
    if (setup.rules_version !== RunSetup.NEWEST_RULES) fields.append(`"rules_version": ${setup.rules_version}`);
    return fields;
  }

  private static track_text(track: InputTrack, is_spaced: boolean): string {
    const endings: Record<int, string> = {};
    const pairs: string[] = [];
    for (const index of range(track.frames.size())) {
      const frame = track.frames[index];
      if (!(frame in endings)) {
        endings[frame] = `,${is_spaced ? ' ' : ''}"${Words.joined(ButtonNames.of_frame(frame), ' ')}"]`;
      }
      pairs.append('[' + str(track.lengths[index]) + endings[frame]);
    }
    return is_spaced ? ReplayWriter.list_text(pairs) : '[' + Words.joined(pairs, ',') + ']';
  }

  private static checkpoint_text(checkpoint: Checkpoint): string {
    const points: string[] = [];
    for (const index of range(1, checkpoint.positions.size(), 2)) {
      points.append(`[${checkpoint.positions[index - 1]}, ${checkpoint.positions[index]}]`);
    }
    return `{"tick": ${checkpoint.tick}, "score": ${checkpoint.score}, "positions": [${Words.joined(points, ', ')}]}`;
  }

  private static list_text(lines: string[]): string {
    return lines.is_empty() ? '[]' : '[\n    ' + Words.joined(lines, ',\n    ') + '\n  ]';
  }
}
