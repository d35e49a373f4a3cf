import { type ThreatStyle } from '../presentation';

export const ALL: ThreatStyle[] = [
  { name: 'egg_drop', body: '', impact: 'splat', hint: '' },
  { name: 'firework', body: '', impact: 'firework', hint: '' },
  { name: 'falling_safe', body: '', impact: 'poof', hint: '' },
  { name: 'signal_arm', body: 'row', impact: '', hint: 'JUMP!' },
  { name: 'spilt_coal', body: 'heap', impact: 'spark', hint: '' },
  { name: 'lightning', body: 'bolts', impact: '', hint: '' },
  { name: 'barrel_burst', body: '', impact: 'splash', hint: '' },
  { name: 'boiler_drop', body: '', impact: 'poof', hint: '' },
  { name: 'brolly_toss', body: '', impact: 'splash', hint: '' },
  { name: 'downpour', body: 'rain', impact: '', hint: '' },
  { name: 'puddle_stomp', body: '', impact: 'splash', hint: '' },
  { name: 'thunderclap', body: 'bolts', impact: '', hint: '' },
];
