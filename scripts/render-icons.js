// Renders the PNG icons from static/icons/icon.svg. Run `npm run icons` after changing the drawing.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from './chromium.js';

const FOLDER = 'static/icons';
const INK = '#101820';

// Android may crop a maskable icon to a circle 80% as wide, and iOS rounds the corners itself.
const ICONS = [
  { name: 'icon-192', size: 192, scale: 1, background: 'transparent' },
  { name: 'icon-512', size: 512, scale: 1, background: 'transparent' },
  { name: 'maskable-512', size: 512, scale: 0.75, background: INK },
  { name: 'apple-touch-icon', size: 180, scale: 1, background: INK },
];

const drawing = readFileSync(`${FOLDER}/icon.svg`, 'utf8');
const browser = await chromium.launch(launchOptions());
for (const { name, size, scale, background } of ICONS) {
  // The large icons are always shown scaled down, and are half the bytes without smoothing.
  const edges = size > 256 ? 'crispEdges' : 'auto';
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`
    <style>
      body { margin: 0; background: ${background} }
      svg { display: block; scale: ${scale}; shape-rendering: ${edges} }
    </style>
    ${drawing}`);
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
