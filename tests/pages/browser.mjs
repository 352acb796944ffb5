import { chromium } from 'playwright-core';

export const viewports = [{ width: 390, height: 800 }, { width: 1280, height: 900 }];

export const launch = () => chromium.launch({
  executablePath: process.env.BROWSER,
  args: ['--disable-gpu', '--disable-quic', '--disable-background-networking', '--disable-component-update', '--disable-sync'],
});
