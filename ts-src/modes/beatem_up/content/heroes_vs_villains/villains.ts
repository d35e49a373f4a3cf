// Piggy Banks is hit from behind, Boiler Belle in the air, and the Baron from under his umbrella.
import { boss } from '../rows';
import * as Enemies from './enemies';
import * as Threats from './threats';

export const PIGGY_BANKS = boss({
  name: 'piggy_banks',
  title: 'PIGGY BANKS',
  hp: 16,
  has_shield: true,
  music: 'villain',
  stand_in: Enemies.DOOR_MAN,
  adds: [Enemies.PICKPOCKET, Enemies.PICKPOCKET],
  phases: [
    {
      speed: 1.7,
      routine: [
        { move: 'pursue', ticks: 60 },
        { move: 'volley', ticks: 40, threat: Threats.COIN_SPRAY },
        { move: 'line_up', ticks: 80 },
        { move: 'dash', ticks: 0, threat: Threats.BANK_RUN },
        // The dash leaves his back to Hoppy.
        { move: 'rest', ticks: 90 },
        { move: 'leap', ticks: 60, threat: Threats.MARKET_CRASH },
      ],
    },
  ],
});

export const BOILER_BELLE = boss({
  name: 'boiler_belle',
  title: 'BOILER BELLE',
  hp: 18,
  music: 'villain',
  stand_in: Enemies.SHORT_FUSE,
  adds: [Enemies.SHORT_FUSE, Enemies.STOOL_PIGEON],
  phases: [
    {
      speed: 2.2,
      routine: [
        { move: 'hover', ticks: 70 },
        { move: 'bombard', ticks: 130, threat: Threats.COAL_SHOWER },
        { move: 'hover', ticks: 50 },
        { move: 'line_up', ticks: 80 },
        { move: 'dash', ticks: 0, threat: Threats.FULL_STEAM },
        { move: 'rest', ticks: 26 },
        { move: 'leap', ticks: 34, threat: Threats.BOILER_DROP },
      ],
    },
  ],
});

export const BARON_BROLLY = boss({
  name: 'baron_brolly',
  title: 'BARON BROLLY',
  hp: 24,
  bonus: 1000,
  is_final: true,
  music: 'baron_brolly',
  stand_in: Enemies.MAGNET_MOOSE,
  adds: [Enemies.SHORT_FUSE, Enemies.COPYCAT],
  phases: [
    {
      title: 'Light Drizzle',
      sheet: 'baron_brolly_1',
      speed: 1.8,
      routine: [
        { move: 'pursue', ticks: 70 },
        { move: 'summon', ticks: 56 },
        { move: 'pursue', ticks: 120 },
        { move: 'bombard', ticks: 130, threat: Threats.BROLLY_TOSS },
        { move: 'pursue', ticks: 70 },
        { move: 'shelter', ticks: 10, threat: Threats.DOWNPOUR },
        { move: 'expose', ticks: 144 },
      ],
    },
    {
      title: 'Gale Warning',
      sheet: 'baron_brolly_2',
      from_hp: 12,
      speed: 2.1,
      routine: [
        { move: 'flank', ticks: 48 },
        { move: 'storm', ticks: 60, threat: Threats.GALE },
        { move: 'line_up', ticks: 80 },
        { move: 'dash', ticks: 20, threat: Threats.BROLLY_CHARGE },
        { move: 'leap', ticks: 14, threat: Threats.PUDDLE_STOMP },
        { move: 'expose', ticks: 126 },
      ],
    },
    {
      title: 'Total Eclipse',
      sheet: 'baron_brolly_3',
      from_hp: 6,
      overlay: 'eclipse',
      speed: 2.6,
      routine: [
        { move: 'flank', ticks: 34 },
        { move: 'bombard', ticks: 130, threat: Threats.THUNDERCLAP },
        { move: 'leap', ticks: 18, threat: Threats.PUDDLE_STOMP },
        { move: 'shelter', ticks: 10, threat: Threats.DOWNPOUR },
        { move: 'expose', ticks: 126 },
      ],
    },
  ],
});
