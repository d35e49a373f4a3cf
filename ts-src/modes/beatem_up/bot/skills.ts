import { Reflex, Reflexes } from '../../../core/reflexes';

export interface Skill {
  name: string;
  reflex: Reflex;
  /** How often it reconsiders an escape. */
  replan_ticks: int;
  /** The time between its presses of attack. */
  press_ticks: int;
  /** The odds that it takes a chance to use a trick. */
  trick_odds: float;
  can_roll: boolean;
}

/** The bots that look at the screen. They are the yardstick for balance, so the game is tuned and they are not. */
export const ALL: Skill[] = [
  { name: 'expert', reflex: Reflexes.EXPERT, replan_ticks: 2, press_ticks: 7, trick_odds: 0.4, can_roll: true },
  { name: 'average', reflex: Reflexes.AVERAGE, replan_ticks: 4, press_ticks: 14, trick_odds: 0.12, can_roll: true },
  { name: 'novice', reflex: Reflexes.NOVICE, replan_ticks: 7, press_ticks: 24, trick_odds: 0.0, can_roll: false },
];
