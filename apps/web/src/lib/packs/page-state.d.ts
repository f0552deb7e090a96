declare namespace App {
  interface PageState {
    /** On a pack's page, the level that the player has just left. */
    fromLevel?: number;
  }
}
