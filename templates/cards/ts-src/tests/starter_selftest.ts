import { Dice } from '../core/dice';
import { StarterEnemies } from '../modes/starter/content/enemies';
import { StarterTuning } from '../modes/starter/content/tuning';
import { StarterGame } from '../modes/starter/game';
import { StarterJourney } from '../modes/starter/rules/journey';
import { StarterMap } from '../modes/starter/rules/map';
import { ModeSaves } from './mode_support/saves';
import { ModeSelftest } from './mode_support/selftest';
import { StarterPlayer } from './starter_support/player';

export class _StarterSelftest extends ModeSelftest {
  route(): string {
    return 'starter';
  }

  test_a_fight_opens_with_five_cards_and_three_energy(): void {
    const player = new StarterPlayer(this.rules());
    player.tap('place');
    const { piles, energy, enemies } = player.fight;
    this.equal([piles.hand.length, energy, enemies.length], [5, 3, 1], 'the hand, the energy and the enemies');
    this.equal(piles.draw.length, player.journey.deck.length - 5, 'the draw pile');
  }

  test_a_card_costs_energy_and_lands_and_one_too_dear_is_refused(): void {
    const player = this.in_fight(['Bramble Ox'], ['Drop Kick', 'Drop Kick']);
    const { piles, enemies } = player.fight;
    player.tap('card');
    this.equal([player.fight.energy, enemies[0].hp, piles.discard.length], [1, 52 - 16, 1], 'energy, health, discards');
    player.tap('card');
    this.equal([piles.hand.length, enemies[0].hp, player.run.count('refuse')], [1, 52 - 16, 1], 'after the second');
  }

  test_flare_deals_more_to_a_burning_enemy(): void {
    const player = this.in_fight(['Bramble Ox'], ['Flare', 'Kindle', 'Flare']);
    const enemy = player.fight.enemies[0];
    player.tap('card');
    this.equal(enemy.hp, 52 - 5, 'the health after a plain Flare');
    player.tap('card');
    this.equal(enemy.burn, 4, 'the burn');
    player.tap('card');
    this.equal([enemy.hp, player.run.count('payoff')], [52 - 5 - 13, 1], 'the health and the payoffs');
  }

  test_the_enemy_does_what_it_showed_and_block_lasts_one_turn(): void {
    const player = this.in_fight(['Grumpcap'], ['Burrow']);
    const { hero, enemies } = player.fight;
    this.equal(enemies[0].intent().damage, 7, 'the intent');
    player.tap('card');
    player.tap('end_turn');
    this.equal([hero.hp, player.fight.turn, player.fight.energy], [45 - (7 - 6), 2, 3], 'health, turn and energy');
    hero.block = 9;
    player.tap('end_turn');
    this.equal([hero.block, enemies[0].block], [0, 5], "the hero's unused block, and the enemy's new block");
  }

  test_burn_hurts_past_block_on_each_turn_and_runs_out(): void {
    const player = this.in_fight(['Grumpcap'], ['Kindle']);
    const enemy = player.fight.enemies[0];
    player.tap('card');
    for (const expected of [
      [14, 3],
      [11, 2],
      [9, 1],
      [8, 0],
      [8, 0],
    ]) {
      player.tap('end_turn');
      this.equal([enemy.hp, enemy.burn], expected, 'the health and the burn');
    }
  }

  test_an_enemy_that_burns_out_makes_no_move(): void {
    const player = this.in_fight(['Grumpcap'], ['Kindle']);
    player.fight.enemies[0].hp = 4;
    player.tap('card');
    player.tap('end_turn');
    this.equal([player.journey.hero.hp, player.journey.phase], [45, StarterJourney.Phase.OFFER], 'health and phase');
  }

  test_the_discards_refill_the_draw_pile_and_no_card_is_lost(): void {
    const player = new StarterPlayer(this.rules());
    player.tap('place');
    const piles = player.fight.piles;
    for (const _turn of range(3)) player.tap('end_turn');
    const cards: int[] = [...piles.draw, ...piles.hand, ...piles.discard];
    this.equal(piles.hand.length, 5, 'the fourth hand');
    this.equal(
      cards.toSorted((first, second) => first - second),
      player.journey.deck,
      'the cards',
    );
  }

  test_a_won_fight_scores_and_its_reward_joins_the_deck(): void {
    const player = this.in_fight(['Grumpcap', 'Peeper'], ['Thump']);
    const journey = player.journey;
    player.win_fight();
    this.equal([player.fight.is_won(), journey.score, journey.offers.length], [true, 310, 3], 'win, score and offers');
    const deck: int[] = [...journey.deck, journey.offers[1]];
    player.tap('offer', 1);
    this.equal(journey.deck, deck, 'the deck');
    player.tap('place');
    this.equal([journey.place().floor, journey.phase], [2, StarterJourney.Phase.FIGHT], 'the next floor');
  }

  test_beating_the_boss_wins_and_no_health_loses(): void {
    const results: string[] = [];
    for (const is_winner of [true, false]) {
      const player = new StarterPlayer(this.rules());
      player.visit('boss');
      if (is_winner) player.win_fight();
      else player.lose_fight();
      results.push(player.world.result());
    }
    this.equal(results, ['victory', 'defeat'], 'the results');
  }

  test_a_win_is_saved_and_shown_in_the_next_run(): void {
    const saves = new ModeSaves(this.root);
    const player = new StarterPlayer(this.scene());
    player.visit('boss');
    player.win_fight();
    const figures = saves.record_of(this.route()).figures;
    this.equal([figures.amount('wins'), figures.amount('best_floor')], [1, 7], 'the file');
    this.equal((this.scene().game as StarterGame).hud.record.text, 'Wins 1 · Best floor 7', 'the record on the map');
    saves.close();
  }

  test_every_dealt_map_is_solvable_and_few_candidates_are_not(): void {
    let solvable_candidates: int = 0;
    for (const run_seed of range(1, 201)) {
      if (StarterMap.is_solvable(StarterMap.generate(new Dice(run_seed)))) solvable_candidates += 1;
      const places = StarterMap.make_verified(new Dice(run_seed));
      this.check(StarterMap.is_solvable(places), `seed ${run_seed} is solvable`);
      // The fallback has no elite, so this also shows that it was not needed.
      this.check(
        places.some((place) => place.kind === 'elite'),
        `seed ${run_seed} has an elite`,
      );
    }
    this.check(solvable_candidates >= 190, `${solvable_candidates} of 200 first candidates are solvable`);
    this.check(StarterMap.is_solvable(StarterMap.fallback()), 'the fallback is solvable');
  }

  test_the_solver_refuses_a_broken_map(): void {
    for (const fault of ['a dead end', 'a place out of reach', 'two bosses', 'no boss', 'an elite on every route']) {
      const places = StarterMap.fallback();
      if (fault === 'a dead end' || fault === 'a place out of reach') places[0].exits = [2];
      if (fault === 'a dead end') {
        places[0].exits.push(1);
        places[1].exits = [];
      }
      if (fault === 'two bosses') places[2].kind = 'boss';
      if (fault === 'no boss') places[places.length - 1].kind = 'fight';
      if (fault === 'an elite on every route') places[2].kind = 'elite';
      this.check(!StarterMap.is_solvable(places), `a map with ${fault} is refused`);
    }
  }

  test_each_place_has_an_enemy_and_each_enemy_a_move(): void {
    for (const row of StarterEnemies.ALL) this.check(row.moves.length > 0, `${row.title} has a move`);
    const first_floors: Record<string, int> = {
      fight: 1,
      elite: StarterTuning.FIRST_MIXED_FLOOR,
      boss: StarterTuning.BOSS_FLOOR,
    };
    for (const [place, floor] of Object.entries(first_floors)) {
      const is_met = StarterEnemies.ALL.some((row) => row.place === place && row.first_floor <= floor);
      this.check(is_met, `a ${place} on floor ${floor} has an enemy`);
    }
  }

  private in_fight(enemies: string[], hand: string[]): StarterPlayer {
    const player = new StarterPlayer(this.rules());
    player.arrange_fight(enemies, hand);
    return player;
  }
}
