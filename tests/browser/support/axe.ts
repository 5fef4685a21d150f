import axe from 'axe-core';

/** What axe finds on the page, or within `selector`, one line each. */
export async function axeViolations(page, selector = ':root') {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((selector) => window.axe.run(selector), selector);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}
