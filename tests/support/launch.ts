import type { BrowserType, LaunchOptions } from '@playwright/test';

/**
 * Even with no screen, Chromium starts two processes in each window to draw the address bar's
 * suggestions, and keeps a spare one. In a short test they cost more than the app does.
 */
const UNUSED = ['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'SpareRendererForSitePerProcess'];

/** Chromium obeys only the last list of features, so ours must repeat the one from Playwright. */
export async function withoutUnusedFeatures(chromium: BrowserType, options: LaunchOptions) {
  const browser = await chromium.launch(options);
  const cdp = await browser.newBrowserCDPSession();
  const { commandLine } = await cdp.send('SystemInfo.getInfo');
  await browser.close();
  const [playwrights] = /--disable-features=\S+/.exec(commandLine)!;
  return { ...options, args: [[playwrights, ...UNUSED].join()] };
}
