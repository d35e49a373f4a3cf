import type { Unit } from '../unit.ts';
export function guard(_unit: Unit): void {}
