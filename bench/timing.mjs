// Timing and printing. Every figure is a median of warm runs, in milliseconds.

export async function time(work, budgetMs = 60) {
  await work();
  const samples = [];
  for (const end = performance.now() + budgetMs; samples.length < 3 || performance.now() < end; ) {
    const start = performance.now();
    const pending = work();
    if (pending instanceof Promise) await pending;
    samples.push(performance.now() - start);
  }
  return samples.sort((a, b) => a - b)[samples.length >> 1];
}

/** One row of a Markdown table. */
export const row = (...cells) => console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? Number(cell.toPrecision(3)) : cell)).join(' | ')} |`);

export function heading(...cells) {
  console.log();
  row(...cells);
  row(...cells.map(() => '---'));
}
