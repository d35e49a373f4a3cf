import { ButtonNames } from '../button_names';
import { Words } from '../words';
import { InputTrack } from './input_track';
import { Replay } from './replay';

/** Writes a replay as JSON with one stretch on each line, so that a person can cut it down to a bug report. */
export class ReplayWriter extends RefCounted {
  /** No text needs escaping: each is a name that `Routes` or `Buttons` knows. */
  static to_text(replay: Replay): string {
    const setup = replay.setup;
    const fields: string[] = [
      `"format": ${Replay.FORMAT}`,
      `"mode": "${setup.mode}"`,
      `"variant": "${setup.variant}"`,
      `"seed": ${setup.run_seed}`,
      `"difficulty": "${setup.difficulty}"`,
    ];
    if (setup.players !== replay.tracks.size()) fields.append(`"players": ${setup.players}`);
    if (setup.start !== '') fields.append(`"start": "${setup.start}"`);
    fields.append(setup.extra_hearts > 0 ? `"assists": { "extra_hearts": ${setup.extra_hearts} }` : '"assists": {}');
    if (replay.rules_version !== Replay.UNKNOWN_RULES) fields.append(`"rules_version": ${replay.rules_version}`);
    if (replay.result !== '') fields.append(`"result": "${replay.result}"`);
    const tracks: string[] = [];
    for (const track of replay.tracks) tracks.append(ReplayWriter.track_text(track));
    fields.append(`"inputs": [${Words.joined(tracks, ', ')}]`);
    const body = Words.joined(fields, ',\n  ');
    return '{\n  ' + body + '\n}\n';
  }

  private static track_text(track: InputTrack): string {
    const pairs: string[] = [];
    for (const index of range(track.frames.size())) {
      const held = Words.joined(ButtonNames.of_frame(track.frames[index]), ' ');
      pairs.append(`[${track.lengths[index]}, "${held}"]`);
    }
    return pairs.is_empty() ? '[]' : '[\n    ' + Words.joined(pairs, ',\n    ') + '\n  ]';
  }
}
