declare namespace App {
  interface PageState {
    /** The editor is test-playing its draft, so Back returns to editing. */
    testing?: boolean;
  }
}
