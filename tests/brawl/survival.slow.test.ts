import { expect, test } from 'vitest';
import { load_campaigns } from '../../tools/beatem_up/campaigns.ts';
import { BrawlWaveDealer } from '../../ts-src/modes/beatem_up/bot/wave_dealer.ts';
import { BrawlWaveMaker } from '../../ts-src/modes/beatem_up/rules/variants/wave_maker.ts';

test.each(load_campaigns())('in $title, waves 1 to 20 of 200 seeds pass, and under 5% fall back', (campaign) => {
  let fallbacks = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const dealer = new BrawlWaveDealer(campaign, seed);
    for (let wave_number = 1; wave_number <= 20; wave_number++) {
      let check = null;
      while (dealer.dealt.length < wave_number) {
        check = dealer.current_check();
        dealer.prepare(wave_number, 1);
      }
      const wave = dealer.wave(wave_number);
      if (wave === BrawlWaveMaker.fallback(campaign)) fallbacks += 1;
      else expect([check.wave, check.has_passed()]).toEqual([wave, true]);
    }
  }
  expect(fallbacks).toBeLessThan(0.05 * 200 * 20);
});
