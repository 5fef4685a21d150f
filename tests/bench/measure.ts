/** Runs `work` once. Gives its result and the milliseconds that it took. */
export function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

/** The median milliseconds of `work`, after it has been warmed up. */
export function warmMedian(work, { runs = 7, warmUps = 2 } = {}) {
  const times = Array.from({ length: warmUps + runs }, () => timed(work).ms);
  return percentile(times.slice(warmUps), 0.5);
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)];
}

export function mean(values) {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** The mean, and the half-width of its 95% confidence interval. */
export function meanWithInterval(values) {
  const centre = mean(values);
  const variance = values.reduce((sum, value) => sum + (value - centre) ** 2, 0) / (values.length - 1);
  return { mean: centre, interval: 1.96 * Math.sqrt(variance / values.length) };
}

/** Prints rows of the same keys as a Markdown table, ready for docs/programming/benchmarks.md. */
export function printTable(title, rows) {
  const columns = Object.keys(rows[0]);
  const widths = columns.map((key) => Math.max(3, key.length, ...rows.map((row) => String(row[key]).length)));
  const line = (cells) => `| ${cells.map((cell, at) => String(cell).padEnd(widths[at])).join(' | ')} |`;
  const body = rows.map((row) => line(columns.map((key) => row[key])));
  console.log(
    ['', title, '', line(columns), line(widths.map((width) => '-'.repeat(width))), ...body].join('\n'),
  );
}
