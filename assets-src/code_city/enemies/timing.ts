// How fast an enemy's clips play, in every campaign.

export interface Timing {
  fps: number;
  loop?: boolean;
}

export const looping = (fps: number): Timing => ({ fps, loop: true });

export const USUAL_TIMING: Record<string, Timing> = {
  idle: { fps: 6, loop: true },
  move: { fps: 10, loop: true },
  windup: { fps: 8 },
  attack: { fps: 12 },
  dodge: { fps: 14 },
  hurt: { fps: 10 },
  stunned: { fps: 4, loop: true },
  grabbed: { fps: 1 },
  airborne: { fps: 6 },
  downed: { fps: 1 },
  rising: { fps: 6 },
  defeat: { fps: 6 },
};
