export interface CampaignLevel {
  readonly title: string;
  /** The arguments for `load`. */
  readonly files: readonly [level: string];
}

/** The build fills these in from levels/mario and levels/mario-expert. */
declare const CAMPAIGN: readonly CampaignLevel[];
declare const EXPERT: readonly CampaignLevel[];

/** The campaign, in order of play. */
export const campaign: readonly CampaignLevel[] = CAMPAIGN;

/** The expert pack, in order of play. */
export const expert: readonly CampaignLevel[] = EXPERT;
