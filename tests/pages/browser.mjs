import { basename } from 'node:path';
import { chromium, firefox } from 'playwright-core';

export const viewports = [
  { width: 390, height: 800 },
  { width: 1280, height: 900 },
];

const executablePath = process.env.BROWSER;
export const isFirefox = basename(executablePath ?? '').startsWith('firefox');

/** A stock Firefox is driven by WebDriver BiDi, and takes its theme only at launch.
 * From 1.65 on, Playwright needs emulation.setMediaFeaturesOverride, which Firefox 153 lacks. */
export function launch({ isDark = false } = {}) {
  if (isFirefox) {
    const firefoxUserPrefs = {
      'layout.css.prefers-color-scheme.content-override': isDark ? 0 : 1,
      'ui.prefersReducedMotion': 1,
    };
    return firefox.launch({ executablePath, channel: 'moz-firefox', firefoxUserPrefs });
  }
  return chromium.launch({
    executablePath,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
    ],
  });
}
