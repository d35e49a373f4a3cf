import { Device } from '../input/device';
import { InputGlyphs } from '../input/input_glyphs';
import { Seating } from '../input/seating';
import { Saves } from '../saves/saves';

/** Tells the players what they cannot see: that a seat has no device, or that the keyboard has been split. */
export class SeatNotices extends RefCounted {
  private last_notice: string = '';

  step(seating: Seating): void {
    const notice = this.notice_for(seating);
    if (notice !== this.last_notice && notice !== '' && Saves.folder !== null) Saves.folder.notices.push(notice);
    this.last_notice = notice;
  }

  private notice_for(seating: Seating): string {
    if (seating.count_people() < 2) return '';
    for (const seat of seating.people()) {
      if (seat.device === Device.NONE) return this.tr('Player {0} needs a controller.').format([seat.index + 1]);
    }
    const left = seating.seat_of(Device.LEFT_KEYS);
    const right = seating.seat_of(Device.RIGHT_KEYS);
    if (left === null || right === null) return '';
    const notice = this.tr('Player {0}: {1}. Player {2}: {3}. Pause to see your keys.');
    return notice.format([
      left.index + 1,
      left.label(InputGlyphs.MOVE),
      right.index + 1,
      right.label(InputGlyphs.MOVE),
    ]);
  }
}
