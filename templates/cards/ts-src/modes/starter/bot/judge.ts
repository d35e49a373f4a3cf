import { type StarterCard, StarterCards } from '../content/cards';
import { StarterFight } from '../rules/fight';
import { StarterFighter } from '../rules/fighter';
import { StarterJourney } from '../rules/journey';
import { type StarterSpot } from '../rules/spots';

/** Rates each choice, roughly in health, from what the screen shows. It never looks into the draw pile. */
export class StarterJudge {
  /** Ending the turn and skipping an offer are worth 0. `enemy` is the target, if the spot is a card. */
  static worth(journey: StarterJourney, spot: StarterSpot, enemy: StarterFighter | null): float {
    if (spot.kind === 'card') return StarterJudge.play_worth(journey.fight, journey.fight.card_in(spot.index), enemy!);
    if (spot.kind === 'offer')
      return StarterJudge.offer_worth(journey.hero, StarterCards.ALL[journey.offers[spot.index]]);
    if (spot.kind !== 'place') return 0.0;
    const health = journey.hero.hp / journey.hero.max_hp;
    const kind = journey.places[spot.index].kind;
    if (kind === 'camp') return 0.8 - health;
    return kind === 'elite' ? health - 0.8 : 0.0;
  }

  private static play_worth(fight: StarterFight, card: StarterCard, target: StarterFighter): float {
    let threat: int = -fight.hero.block;
    let worth: float = 4.0 * card.energy + (fight.energy > card.cost ? 2.0 * card.draw : 0.0);
    for (const enemy of fight.standing()) {
      if (enemy.burn < enemy.hp) threat += enemy.intent().damage;
      if (card.hits_all || enemy === target) worth += StarterJudge.strike_worth(fight, card, enemy);
    }
    worth += 1.6 * Math.min(card.block, Math.max(0, threat)) + StarterJudge.healing(fight.hero, card);
    return worth / (card.cost + 0.2);
  }

  private static strike_worth(fight: StarterFight, card: StarterCard, enemy: StarterFighter): float {
    // Its burn finishes it before it can move.
    if (enemy.burn >= enemy.hp) return 0.0;
    const damage = fight.damage_to(enemy, card);
    const hp_left = enemy.hp - Math.max(0, damage - enemy.block);
    if (hp_left <= enemy.burn + card.burn) return 8.0 + 1.6 * enemy.intent().damage;
    // The last factor prefers the enemy that is nearest to falling.
    return (damage + 2.2 * card.burn) * (1.0 + 1.0 / hp_left);
  }

  private static offer_worth(hero: StarterFighter, card: StarterCard): float {
    const attack = (card.damage + 0.6 * card.bonus + 2.2 * card.burn) * (card.hits_all ? 1.5 : 1.0);
    const support = card.block + 2.0 * card.draw + 4.0 * card.energy + StarterJudge.healing(hero, card);
    return (attack + support) / (card.cost + 0.5);
  }

  private static healing(hero: StarterFighter, card: StarterCard): int {
    return Math.min(card.heal, hero.max_hp - hero.hp) + card.max_hp;
  }
}
