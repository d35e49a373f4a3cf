export interface CandyColour {
  /** Its shape, which also names its pictures. */
  name: string;
  title: string;
  hue: string;
}

/** In the order in which Mekton's face turns. State names a colour by its index. */
export class CandyColours extends RefCounted {
  static readonly NONE: int = -1;
  static readonly COUNT: int = 4;
  static readonly ALL: CandyColour[] = [
    { name: 'heart', title: 'Heart', hue: '#ff3b5c' },
    { name: 'diamond', title: 'Diamond', hue: '#35a7ff' },
    { name: 'star', title: 'Star', hue: '#ffe23d' },
    { name: 'coin', title: 'Coin', hue: '#ff8a1f' },
  ];

  static name_of(colour: int): string {
    return colour === CandyColours.NONE ? '' : CandyColours.ALL[colour].name;
  }
}
