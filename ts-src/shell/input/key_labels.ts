/** Names the controls of one player's device. */
export abstract class KeyLabels {
  /** The action's key or button; empty when there is no device. */
  abstract label(action: string): string;
}
