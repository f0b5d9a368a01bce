// Numbers and names as the page writes them.

/** @param {number} count @param {string} noun @returns {string} */
export const countOf = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} number @returns {string} with at most three decimals, and never as a negative zero */
export function numberText(number) {
  const size = Math.abs(number);
  if (size >= 1e9) return number.toExponential(3);
  return String(Number(number.toFixed(size >= 1e5 ? 0 : 3)));
}

/** @param {number} ms @returns {string} to the microsecond */
export const timeText = (ms) => String(Number(ms.toFixed(3)));

/** @param {number} ms @returns {string} such as "720 ms" or "1.6 s" */
export function lengthText(ms) {
  /** @type {[number, string][]} */
  const units = [
    [3600000, "h"],
    [60000, "min"],
    [1000, "s"],
  ];
  const [size, unit] = units.find(([least]) => ms >= least) ?? [1, "ms"];
  return `${Number((ms / size).toPrecision(3))} ${unit}`;
}

/** @param {string} path such as `hero/run` @returns {string} such as `hero/` */
export const folderOf = (path) => path.slice(0, path.lastIndexOf("/") + 1);

/** @param {string} path @returns {string} its last part, or all of it if that is empty */
export const leafOf = (path) => path.slice(folderOf(path).length) || path;
