import axe from 'axe-core';

/** What axe finds on the page, or within `selector`, one line each. */
export async function axeViolations(page, selector = ':root') {
  // Advice is faded on purpose while it is being replaced.
  await page.locator('.advice[data-status="waiting"]').first().waitFor({ state: 'hidden' });
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((selector) => window.axe.run(selector), selector);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
