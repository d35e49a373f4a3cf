export interface CandySeat {
  /** Also the name of the seat's pictures. */
  name: string;
  title: string;
  hue: string;
}

/** The four Hoppys, in seat order. */
export const ALL: CandySeat[] = [
  { name: 'hoppy', title: 'Hoppy', hue: '#7df3ff' },
  { name: 'mint', title: 'Mint', hue: '#6dff9a' },
  { name: 'berry', title: 'Berry', hue: '#ff8ad0' },
  { name: 'plum', title: 'Plum', hue: '#c4a0ff' },
];
