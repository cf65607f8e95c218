declare global {
  namespace App {
    interface PageState {
      /** This history entry stands for an open sheet, so that Back closes it. */
      sheet?: true;
    }
  }
}

export {};
