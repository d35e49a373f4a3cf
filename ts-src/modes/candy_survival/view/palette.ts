import { CandyColours } from '../content/colours';
import * as CandySeats from '../content/seats';

/** The colours that scripts draw with. */
export class CandyPalette {
  static of_candy(colour: int): Color {
    return Color(CandyColours.ALL[colour].hue);
  }

  static of_seat(seat: int): Color {
    return Color(CandySeats.ALL[seat].hue);
  }
}
