import * as CandySeats from '../content/seats';

/** Each seat's name, and which seats are played at this screen. The rules know neither. */
export class CandyRoster {
  /** Shown as they are, and never translated. */
  names: string[] = [];
  /** Their boards are shown, and their small sounds are heard. */
  local_seats: int[] = [];
  /** What each seat presses to knock and to turn ghost; empty for one that is not played here. */
  key_hints: string[] = ['', '', '', ''];

  /** The first `players` seats are local, and everyone has their Hoppy's name. */
  constructor(players: int) {
    for (const seat of CandySeats.ALL) this.names.push(TranslationServer.translate(seat.title));
    for (const seat of range(players)) this.local_seats.push(seat);
  }

  is_local(seat: int): boolean {
    return this.local_seats.includes(seat);
  }
}
