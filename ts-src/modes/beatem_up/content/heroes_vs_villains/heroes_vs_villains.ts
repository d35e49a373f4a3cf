import { BrawlCampaign } from '../campaign';
import { HeroesEnemies } from './enemies';
import { HeroesNoonExpress } from './noon_express';
import { HeroesParasol } from './parasol';
import { HeroesStory } from './story';
import { HeroesStreet } from './street';
import { HeroesSunnyside } from './sunnyside';
import { HeroesThreatStyles } from './threat_styles';
import { HeroesThreats } from './threats';
import { HeroesVillains } from './villains';
import { HeroesWeapons } from './weapons';
import { HeroesWords } from './words';

/** Heroes vs. Villains. */
export class HeroesVsVillains extends BrawlCampaign {
  constructor() {
    super(HeroesWords.ALL);
    this.name = 'heroes_vs_villains';
    this.route = 'heroes_vs_villains';
    this.title = 'Heroes vs. Villains';
    this.districts = [HeroesSunnyside.DISTRICT, HeroesNoonExpress.DISTRICT, HeroesParasol.DISTRICT];
    this.enemies = HeroesEnemies.ALL;
    this.bosses = HeroesVillains.ALL;
    this.threats = HeroesThreats.ALL;
    this.threat_styles = HeroesThreatStyles.ALL;
    this.hazards = HeroesStreet.HAZARDS;
    this.props = HeroesStreet.PROPS;
    this.allies = HeroesStreet.ALLIES;
    this.story = HeroesStory.OPENING;
    this.ending = HeroesStory.ENDING;
    this.arm(HeroesWeapons.ALL);
  }
}
