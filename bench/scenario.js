/**
 * One page to time. Each file in scenarios/ exports a list of these.
 * @typedef {object} Scenario
 * @property {string} name
 * @property {'calculator' | 'counter'} like The baseline page: 'counter' if it opens storage.
 * @property {string} path Relative to the home page.
 * @property {Sign} usable What shows that a first visit can be used.
 * @property {(tools: Tools) => Promise<void>} [setUp] Stores data, untimed, after the first visit.
 * @property {Sign} [restored] What shows that the stored data is back. By default, `usable`.
 * @property {Action[]} [actions]
 * @property {(page: Tools['page']) => Promise<void>} [check] Throws if the work timed was not done.
 * @property {{ load: number, action: number }} [goals] Where they differ from the usual ratios.
 */

/**
 * A CSS selector, and what the label or text of one of its elements must match.
 * @typedef {[selector: string, words: RegExp]} Sign
 */

/**
 * Something that the user does. It is run many times over on one page.
 * @typedef {object} Action
 * @property {string} name
 * @property {'keystroke' | 'tap' | 'save'} like The baseline action.
 * @property {(tools: Tools & { time: Time }) => Promise<void>} run
 */

/**
 * Times the tap, keystroke or choice of a file in `input`, up to the paint of a new label or text in `result`.
 * @callback Time
 * @param {() => Promise<void>} input
 * @param {import('@playwright/test').Locator} result It must stay mounted.
 * @returns {Promise<void>}
 */

/**
 * @typedef {object} Tools
 * @property {import('@playwright/test').Page} page
 * @property {import('./random.js').Random} random
 */

export {};
