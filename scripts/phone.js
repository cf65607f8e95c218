/** The screen that the tests and the bench use. */
export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
