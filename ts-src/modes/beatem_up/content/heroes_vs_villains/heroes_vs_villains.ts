import { BrawlCampaign } from '../campaign';
import * as HeroesEnemies from './enemies';
import * as HeroesNoonExpress from './noon_express';
import * as HeroesParasol from './parasol';
import * as HeroesStory from './story';
import * as HeroesStreet from './street';
import * as HeroesSunnyside from './sunnyside';
import * as HeroesThreatStyles from './threat_styles';
import * as HeroesThreats from './threats';
import * as HeroesVillains from './villains';
import * as HeroesWeapons from './weapons';
import * as HeroesWords from './words';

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
