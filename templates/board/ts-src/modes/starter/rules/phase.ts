/** What the board is doing. The player swaps in `CHOOSE`, and the next five each last a set number of ticks. */
export enum StarterPhase {
  CHOOSE,
  SWAP,
  REFUSE,
  POP,
  FALL,
  CLEARED,
  WON,
  LOST,
}
